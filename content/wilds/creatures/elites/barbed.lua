local defences = require("lib.world.defences")
local grid = require("lib.grid")

local BARBS = 2

return {
	onDamaged = function(foe, _, source)
		if
			source
			and source.side
			and grid.gap(foe, source) == 1
			and defences.isAlert(foe)
			and not foe:status("rooted")
		then
			defences.strikeBack(foe, source, BARBS)
		end
	end,
}
