return {
	isInteractable = function(_, item)
		return item ~= nil and item:hasTag("cuts")
	end,

	onInteraction = function(wire, item)
		game.say("Wires sees {item}.", { item = item.type })
		if item:hasTag("cuts") then
			wire.area:setTile(wire.x, wire.y, "core:floor")
		end
		return false
	end,
}
