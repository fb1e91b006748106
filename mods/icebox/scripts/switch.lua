-- Flip between true and nil, not true and false: the solver then sees that two flips change nothing.
return {
	onWalkedOn = function(tile)
		tile.area.state.flipped = not tile.area.state.flipped or nil
		game.sound("core:use")
	end,

	getSprite = function(tile)
		return tile.area.state.flipped and "switch_flipped" or nil
	end,
}
