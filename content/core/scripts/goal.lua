return {
	onWalkedOn = function(_, entity)
		if entity.isPlayer then
			game.win("You have reached the goal.")
		end
	end,
}
