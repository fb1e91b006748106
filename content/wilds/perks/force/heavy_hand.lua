local grid = require("lib.grid")
local reach = require("lib.reach")

return {
	onHit = function(player, foe)
		if reach.isFoe(foe) and grid.gap(player, foe) == 1 then
			local dx, dy = grid.heading(player, foe)
			foe:push(dx, dy, 1, player)
		end
	end,
}
