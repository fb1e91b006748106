-- It cost a bite, so it should outlast a fight or two.
return {
	onTurn = function(self)
		local area = self.area:stateOf()
		if not area.hasRestedWolf then
			area.hasRestedWolf = true
			self:heal(self.maxHp)
		end
	end,
}
