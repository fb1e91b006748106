return require("lib.mana").spell({
	cost = 2,

	getTargets = function(user)
		local squares = {}
		for _, jump in ipairs({ { 0, -2 }, { 0, 2 }, { -2, 0 }, { 2, 0 } }) do
			local tile = user.area:tileAt(user.x + jump[1], user.y + jump[2])
			if tile and tile:isWalkable() and not user.area:entityAt(tile.x, tile.y) then
				table.insert(squares, { x = tile.x, y = tile.y })
			end
		end
		return squares
	end,

	cast = function(user, x, y)
		game.effect("burst", { x = user.x, y = user.y, color = "#c088ec" })
		user:moveTo(x, y)
	end,
})
