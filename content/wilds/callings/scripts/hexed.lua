local EXTRA_DAMAGE = 2

return {
	-- Between two that are hexed it is asked twice, once for each.
	getDamage = function(amount, attacker, victim)
		if victim:status("hexed") then
			return amount + (attacker:status("hexed") and EXTRA_DAMAGE // 2 or EXTRA_DAMAGE)
		end
	end,
}
