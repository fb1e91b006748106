local dummy = {}

function dummy.isInteractable(_, item)
	return not item or item:hasTag("weapon")
end

function dummy.onInteraction(self, item)
	game.effect("burst", { x = self.x, y = self.y, color = self.def.color })
	if game.state.kit and item and item.type ~= "wilds:dagger" and not game.state.hasPractised then
		game.state.hasPractised = true
		game.say('"You will do," says the keeper. "Red marks show where a blow will land. Do not be there."')
		game.emit("practised")
	else
		game.say("Straw flies.")
	end
end

return dummy
