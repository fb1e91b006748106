-- It spends its turns on nothing until it has seen the player.
return {
	onAct = function(self)
		self.state.isAwake = self.state.isAwake or self:canSee(game.player.x, game.player.y)
		return not self.state.isAwake
	end,
}
