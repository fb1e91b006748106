return {
	getDamage = function(amount, _, _, item)
		return item:is("maul") and amount * 2 or nil
	end,
}
