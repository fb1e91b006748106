return {
	onlyEvents = { "performed", "awarded", "sideChanged", "dropped" },

	onEvent = function(name, data)
		local about = data.action or data.badge or data.side or (data.entity and data.entity.type)
		game.say("Heard {name}: {about}.", { name = name, about = about or "nobody" })
	end,

	getDamage = function(amount)
		return amount + game.option("edge")
	end,

	getSummary = function()
		return { { kind = "counter", label = "Zeal", value = game.player:stat("zeal") } }
	end,
}
