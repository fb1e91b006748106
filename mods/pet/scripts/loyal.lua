return {
	-- This is asked about blows to its bearer too.
	getDamage = function(amount, attacker, victim)
		local player = game.player
		local isAtPlayer = math.abs(victim.x - player.x) + math.abs(victim.y - player.y) == 1
		if attacker:status("loyal") and isAtPlayer then
			return amount + 2
		end
	end,
}
