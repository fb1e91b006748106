local RANGE, DAMAGE = 5, 3

local function firstInLine(user, dx, dy)
	for distance = 1, RANGE do
		local x, y = user.x + dx * distance, user.y + dy * distance
		local entity, tile = user.area:entityAt(x, y), user.area:tileAt(x, y)
		if entity or not tile or not (tile:isWalkable() or tile.def.low) then
			return entity
		end
	end
end

return require("lib.mana").spell({
	cost = 3,

	getTargets = function(user)
		local squares = {}
		for _, way in ipairs({ { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }) do
			local entity = firstInLine(user, way[1], way[2])
			if entity and entity.isHostile then
				table.insert(squares, { x = entity.x, y = entity.y })
			end
		end
		return squares
	end,

	cast = function(user, x, y)
		game.effect("sprite", { x = x, y = y, sprite = "bolt" })
		user.area:entityAt(x, y):damage(DAMAGE, user)
	end,
})
