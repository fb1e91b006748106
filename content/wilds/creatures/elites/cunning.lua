local defences = require("lib.world.defences")

return {
	getDamage = defences.cap("cunning", 1, function(foe, _, item)
		return item and item.type == foe:stateOf().parries
	end),

	onDamaged = function(foe, _, source)
		if source and source.isPlayer then
			foe:stateOf().parries = source.inHand and source.inHand.type
		end
	end,
}
