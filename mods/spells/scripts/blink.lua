return require("lib.mana").spell({
	getTargets = function(user)
		local squares = {}
		for _, tile in ipairs(user:neighbours(2)) do
			if user:distanceTo(tile) == 2 and user:fits(tile.x, tile.y) then
				table.insert(squares, tile)
			end
		end
		return squares
	end,

	cast = function(user, x, y)
		game.effect("burst", { x = user.x, y = user.y, color = "#c088ec" })
		user:moveTo(x, y)
	end,
})
