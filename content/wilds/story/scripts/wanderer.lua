local grid = require("lib.grid")
local wornPower = require("lib.worn_power")

local wanderer = {}

function wanderer.onDamaged(self, _, foe)
	local thorns = foe and wornPower("armour", "thorns")
	if thorns and foe.valid and foe.isHostile and grid.gap(foe, self) == 1 then
		foe:damage(thorns, self)
	end
end

-- The engine names every killer but the player's own hand.
function wanderer.onDeath(self, source)
	if source == self and self.hp == 0 then
		game.lose("Killed by what you threw.")
	end
end

return wanderer
