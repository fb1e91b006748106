-- What the cheese leads to is the scenario's business, so the tile only announces it.
return {
	isWalkable = function(_, entity)
		return entity.isPlayer
	end,

	onWalkedOn = function()
		game.emit("cheeseReached")
	end,
}
