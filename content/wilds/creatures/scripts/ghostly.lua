return {
	getDamage = function(amount, attacker, victim)
		if attacker:status("ghostly") then
			return math.max(amount, attacker.def.damage + attacker:stat("core:damage"))
		end
		return attacker:hasTag("boss") and 0 or nil
	end,
}
