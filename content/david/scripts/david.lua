return {
	onDeath = function(david, source)
		game.effect("shake")
		if source then
			game.say("{thing}! Back to the start.", { thing = source.def.title })
		else
			game.say("Over the edge! Back to the start.")
		end
		david:heal(david.maxHp)
		game.state.deaths = (game.state.deaths or 0) + 1
		game.loadArea(game.area.type)
	end,
}
