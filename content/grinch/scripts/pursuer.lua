return {
	onBump = function(self, mover)
		if mover.isPlayer then
			self:attack(mover)
			return true
		end
	end,
}
