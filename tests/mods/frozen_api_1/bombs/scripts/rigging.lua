return {
	isInteractable = function(_, item)
		return item ~= nil and item:hasTag("explosive")
	end,

	onInteraction = function(wire, item)
		game.say("Bombs sees {item}.", { item = item.type })
		if item:hasTag("explosive") then
			wire:stateOf("bombs").charge = item.def.data.bombs.damage
			return true
		end
	end,
}
