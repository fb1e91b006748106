local pile = {}

function pile.onTurn(self)
	self.state.turns = self.state.turns - 1
	if self.state.turns == 0 then
		local area, x, y = self.area, self.x, self.y
		self:remove()
		area:spawn("skeleton", x, y)
		if game.player:canSee(x, y) then
			game.say("The bones get up again.")
		end
	end
	return true
end

return pile
