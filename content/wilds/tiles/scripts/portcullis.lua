return {
	isWalkable = function(gate)
		return gate.state.on == true
	end,

	getSprite = function(gate)
		return gate.state.on and "portcullis_open" or nil
	end,

	getGlyph = function(gate)
		return gate.state.on and "'" or nil
	end,

	getDescription = function(gate)
		return gate.state.on and "Raised, until its lever is pulled again." or nil
	end,

	onBump = function()
		game.refuse("It will not budge. There must be a lever.")
	end,
}
