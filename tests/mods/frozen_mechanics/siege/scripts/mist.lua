return {
	isOpaque = function(tile)
		return not tile.state.lifted
	end,
}
