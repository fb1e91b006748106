local QUIET_TURNS = 80

return {
	onAreaEntered = function()
		game.state.quiet = QUIET_TURNS
	end,
	onTurnEnd = function()
		game.state.quiet = game.state.quiet - 1
		if game.state.quiet == 0 then
			game.say("A cold wind rises. The ghost is coming.")
			game.area:spawn("ghost", game.area.width // 2, 0)
		end
	end,
	getScore = function()
		return game.player:count("gold")
	end,
	getHud = function()
		return {
			{ label = "Floor", value = game.state.depth or 1, max = 4, sprite = "stairs" },
			{ label = "Ghost in", value = math.max(game.state.quiet, 0), max = QUIET_TURNS, sprite = "ghost" },
		}
	end,
}
