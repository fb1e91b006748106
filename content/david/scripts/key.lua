return {
	onWalkedOn = function(tile, entity)
		if entity.isPlayer then
			local area = tile.area
			area.state.keys = (area.state.keys or 0) + 1
			area:setTile(tile.x, tile.y, "grass")
			game.sound("core:pick_up")
			game.say("You pick up a key.")
		end
	end,
}
