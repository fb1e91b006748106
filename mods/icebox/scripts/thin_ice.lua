return {
	onWalkedOff = function(tile)
		tile.area:setTile(tile.x, tile.y, "hole")
	end,
}
