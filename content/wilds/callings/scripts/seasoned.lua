return {
	getDamage = function(amount, attacker)
		return attacker:is("hound") and amount + (game.state.bosses or 0) or nil
	end,
}
