local RANGE, DAMAGE = 5, 3

return require("lib.mana").spell({
	getTargets = function(user)
		local squares = {}
		for _, line in ipairs(user:lines(RANGE)) do
			local last = line.tiles[#line.tiles]
			local entity = last and user.area:entityAt(last.x, last.y)
			if entity and entity.isHostile then
				table.insert(squares, last)
			end
		end
		return squares
	end,

	cast = function(user, x, y)
		game.effect("sprite", { x = x, y = y, sprite = "bolt" })
		user:attack(user.area:entityAt(x, y), DAMAGE)
	end,
})
