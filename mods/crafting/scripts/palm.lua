return {
	isInteractable = function(_, item)
		return item ~= nil and item:is("axe")
	end,

	onInteraction = function(palm, _, user)
		game.say("Timber!")
		palm.area:setTile(palm.x, palm.y, "sand")
		user:give("log")
	end,
}
