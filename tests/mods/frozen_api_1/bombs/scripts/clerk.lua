return {
	isInteractable = function(_, item)
		return item == nil
	end,

	onInteraction = function(clerk)
		local question = { text = "Visit {n}. Well?", values = { n = clerk.state.visits } }
		clerk:ask(question, { "A bomb", { text = "{n} fuses", values = { n = 2 } }, "I resign" })
	end,

	onChoice = function(_, number)
		if number == 1 then
			game.player:give("bomb")
		elseif number == 2 then
			game.player:give("wires:fuse", 2)
		else
			game.lose("Resigned on turn {turn}.", { turn = game.turn })
			assert(game.status == "lost")
		end
	end,
}
