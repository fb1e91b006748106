return {
	isInteractable = function(_, item)
		return item ~= nil and item:is("raft")
	end,

	onInteraction = function()
		game.win("It floats! The crabs can keep their island.")
	end,
}
