-- `speed = 50` would give the same pace, but the player could not see which turn is his.

return {
	onTurn = function(self)
		local rests = self.state.resting
		self.state.resting = not rests
		return rests
	end,

	getMarks = function(self)
		if self.state.resting then
			return { { x = self.x, y = self.y, glyph = "z", color = "#25397a" } }
		end
	end,
}
