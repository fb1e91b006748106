return {
	-- Fire and poison have no source, and would put their 1 in the place of a real wound.
	onDamaged = function(player, amount, source)
		if source then
			game.state.lastWound = amount
			player:addStatus("rallying", 2)
		end
	end,
}
