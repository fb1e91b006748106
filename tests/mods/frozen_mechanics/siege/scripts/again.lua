return {
	onPerform = function()
		game.loadArea(game.area.type)
	end,
}
