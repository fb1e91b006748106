return {
	onWalkedOff = function(tile, entity)
		if entity.isPlayer then
			tile.area:setTile(tile.x, tile.y, "pit")
		end
	end,
}
