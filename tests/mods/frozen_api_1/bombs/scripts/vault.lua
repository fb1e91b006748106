return {
	onGenerate = function(vault)
		vault.state.locks = vault.state.locks + 1
		vault:after(1, "alarm")
	end,

	onTimer = function(vault, name)
		vault:ask({ text = "The {name} rings.", values = { name = name } }, { "Hush it" })
	end,

	onChoice = function(vault, number)
		game.say("Answer {n}, with {locks} locks.", { n = number, locks = vault.state.locks })
	end,
}
