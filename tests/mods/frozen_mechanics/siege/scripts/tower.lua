return {
	onStrike = function(_, squares, name)
		game.say("{name} on {n}.", { name = name, n = #squares })
	end,
}
