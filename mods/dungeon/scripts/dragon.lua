return {
	onDeath = function()
		game.player:give("gold", 100)
		game.win("The dragon falls. You fill your pockets, and start on the stairs.")
	end,
}
