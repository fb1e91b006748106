return {
	onWalkedOn = function(_, entity)
		if entity.isPlayer then
			game.state.depth = (game.state.depth or 1) + 1
			entity:raiseMaxHp(3)
			game.say("You rest on the stairs, and go down stronger.")
			game.loadArea(game.state.depth < 4 and "floor" or "lair")
		end
	end,
}
