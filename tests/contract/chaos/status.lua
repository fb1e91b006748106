return require("hooks")(30, "onGained onTick onLost onHit onDamaged onDeath", {
	getDamage = function(amount)
		return amount - 1
	end,
})
