return {
	onBump = function(self, mover)
		if mover.isPlayer then
			mover:damage(mover.hp, self)
			return true
		end
	end,
}
