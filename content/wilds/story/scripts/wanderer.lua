local callings = require("lib.callings")
local wornPower = require("lib.worn_power")

local wanderer = {}

function wanderer.onDamaged(self, _, foe)
	self.area:stateOf().hasHurt = true
	local thorns = foe and wornPower("armour", "thorns")
	if thorns and foe.valid and foe.isHostile and self:distanceTo(foe) == 1 then
		foe:damage(thorns, self)
	end
end

-- The engine names every killer but the player's own hand.
function wanderer.onDeath(self, source)
	if source == self and self.hp == 0 and not self:status("second_life") then
		game.lose("Killed by what you threw.")
	end
end

-- Another mod's player that is based on this one keeps its own looks.
function wanderer.getSprite(self)
	local calling = self.def.sprite == "wilds:wanderer" and callings.current()
	local looks = calling and calling.data.wilds or {}
	if game.status == "lost" then
		return looks.fallen or "wanderer_fallen"
	end
	return looks.cloak
end

return wanderer
