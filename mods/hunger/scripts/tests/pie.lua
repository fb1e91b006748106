-- Stands for some other mod's food, with a script of its own.
return {
	onUse = function()
		game.say("Delicious.")
		return true
	end,
}
