return {
	getTargets = function(_, user)
		local squares = {}
		for _, step in ipairs({ { 0, -1 }, { 1, -1 } }) do
			local tile = user.area:tileAt(user.x + step[1], user.y + step[2])
			if tile and tile:isWalkable(user) then
				squares[#squares + 1] = { x = tile.x, y = tile.y }
			end
		end
		return squares
	end,

	onUse = function(item, user, x, y)
		local bomb = user.area:spawn("lit_bomb", x, y)
		if not bomb then
			game.refuse("No room at {x}.", { x = x })
			return true
		end
		bomb.state.damage = item.def.data.bombs.damage
		bomb:after(item.def.data.bombs.fuse, "fuse")
		return true
	end,
}
