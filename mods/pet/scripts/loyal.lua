return {
	-- This is asked about blows to its bearer too.
	getDamage = function(amount, attacker, victim)
		if attacker:status("loyal") and victim:distanceTo(game.player) == 1 then
			return amount + 2
		end
	end,
}
