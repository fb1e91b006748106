local dog = {}

function dog.isInteractable(self, item)
	return not self.side and item ~= nil and item:is("sausage")
end

function dog.onInteraction(self)
	self:setSide("player")
	self:addStatus(game.option("nature"))
	game.say("The dog wolfs it down, and wags. Walk into it to change places.")
	return true
end

function dog.getSprite(self)
	return self.side == "player" and { "dog", "collar" } or nil
end

function dog.getDescription(self)
	return self.side == "player" and "Yours. It follows you, and goes for any foe within four steps." or nil
end

return dog
