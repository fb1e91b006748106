local defences = require("lib.world.defences")
local grid = require("lib.grid")

local REACH = 2

return {
	getDamage = defences.cap("sheltered", 1, function(foe)
		for _, other in ipairs(defences.comrades(foe)) do
			if grid.gap(foe, other) <= REACH then
				return true
			end
		end
	end),
}
