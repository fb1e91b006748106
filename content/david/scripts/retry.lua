return {
	onPerform = function()
		game.state.retries = (game.state.retries or 0) + 1
		game.say("Back to the start.")
		game.loadArea(game.area.type)
	end,
}
