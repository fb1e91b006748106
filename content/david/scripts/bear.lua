return {
	getSprite = function(self)
		return self.state.asleep and "bear_asleep" or nil
	end,

	getGlyph = function(self)
		return self.state.asleep and "b" or nil
	end,
}
