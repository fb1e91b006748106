return {
	onDeath = function(_, source)
		local isDog = source and source.type == "grinch:dog"
		game.lose(isDog and "The dog has caught you!" or "The Grinch has caught you!")
	end,
}
