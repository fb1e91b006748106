return {
	getDamage = function(amount, attacker)
		if not attacker.isPlayer and (attacker:status("burning") or attacker:status("poisoned")) then
			return math.min(amount, math.max(1, amount - 2))
		end
	end,
}
