return {
	onPerform = function(user)
		local rows = { "Nothing" }
		for _, id in ipairs(game.defs("entry", "order")) do
			local order = game.def("entry", id)
			table.insert(rows, {
				id = id,
				text = "Order {name}",
				values = { name = order.title },
				detail = "Needs zeal.",
				sprite = order.sprite,
				enabled = user:stat("zeal") >= order.data.siege.zeal,
			})
		end
		user:ask("Orders?", rows, { cancel = true })
	end,

	onChoice = function(_, n, id)
		game.say("Chose {n}, {id}.", { n = n, id = id or "none" })
		if id then
			game.award("held")
			game.music("march")
			game.takeTurn()
		end
	end,
}
