-- Makes a `getDamage` that adds `extra(victim, amount, weapon)` to the player's own hits. A hit still does at least 1.
return function(extra)
	return function(amount, attacker, victim, weapon)
		local more = attacker.isPlayer and not victim.isPlayer and extra(victim, amount, weapon)
		return more and math.max(1, amount + more) or nil
	end
end
