return {
	-- This is asked about its bearer's own blows too.
	getDamage = function(amount, _, victim)
		return victim:status("warded") and math.min(amount, 1) or nil
	end,
}
