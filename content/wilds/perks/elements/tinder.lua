local reach = require("lib.reach")
local terrain = require("lib.terrain")

return {
	onHit = function(_, foe, amount)
		if reach.isFoe(foe) and foe.hp + amount >= foe.maxHp then
			foe:addStatus("burning", 3)
			terrain.ignite(foe.area, foe.x, foe.y)
		end
	end,
}
