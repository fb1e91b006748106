return {
	onDeath = function(_, source)
		game.lose("{pursuer} has caught you!", { pursuer = source and source.def.title or "Something" })
	end,
}
