return {
	getDamage = function(amount, attacker, victim)
		if victim.isPlayer and amount > 0 and not victim:status("charmed") and victim:distanceTo(attacker) == 1 then
			return amount + 1
		end
	end,
}
