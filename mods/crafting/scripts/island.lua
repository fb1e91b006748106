return {
	getHud = function()
		local player = game.player
		return {
			{ kind = "objective", label = "Craft an axe", done = player:count("axe") > 0 },
			{ kind = "objective", label = "Craft a raft", done = player:count("raft") > 0 },
			{ kind = "objective", label = "Put to sea" },
		}
	end,
}
