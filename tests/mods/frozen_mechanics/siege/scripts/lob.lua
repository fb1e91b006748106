return {
	onAct = function(self, fields)
		self.state.force = fields.data.force
		self:announce({ game.player }, "stone")
		return true
	end,

	onStrike = function(self, squares, name)
		game.say("The {name} lands.", { name = name })
		for _, victim in ipairs(self.area:entitiesAt(squares[1].x, squares[1].y)) do
			victim:damage(self.state.force, self)
		end
	end,
}
