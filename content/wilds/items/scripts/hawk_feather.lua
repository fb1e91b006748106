local grid = require("lib.grid")

local feather = {}

function feather.onHit(_, user, target)
	if target.valid and grid.gap(user, target) >= 2 then
		target:damage(1, user)
	end
end

return feather
