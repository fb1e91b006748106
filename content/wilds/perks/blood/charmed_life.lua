return {
	onGained = function(player)
		player:addStatus("charmed")
	end,

	getDamage = function(amount, _, victim)
		return victim.isPlayer and amount > 0 and not victim:status("charmed") and amount + 1 or nil
	end,
}
