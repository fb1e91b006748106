return {
	getDamage = function(amount, _, victim)
		return victim.isPlayer and math.min(1, amount) or nil
	end,

	-- What does more was no blow, but a trap or a falling rock.
	onDamaged = function(player, amount, source)
		if source and amount == 1 then
			player:removeStatus("charmed")
		end
	end,
}
