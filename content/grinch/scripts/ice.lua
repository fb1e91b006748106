-- A tile's `onWalkedOn` is not told which way the walker came, but the `moved` event is.

return {
	onEvent = function(name, move)
		if name ~= "moved" or game.area:tileAt(move.x, move.y).type ~= "grinch:ice" then
			return
		end
		local dx, dy = move.x - move.fromX, move.y - move.fromY
		if math.abs(dx) + math.abs(dy) == 1 then
			move.entity:step(dx, dy)
		end
	end,
}
