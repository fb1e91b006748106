local directions = {}

-- Across comes first: where two steps are as good, a hunter keeps level with David before he closes in.
directions.names = { "left", "right", "up", "down" }

directions.left = { dx = -1, dy = 0, opposite = "right", glyph = "←" }
directions.right = { dx = 1, dy = 0, opposite = "left", glyph = "→" }
directions.up = { dx = 0, dy = -1, opposite = "down", glyph = "↑" }
directions.down = { dx = 0, dy = 1, opposite = "up", glyph = "↓" }

---The square next to a thing.
---@param thing Entity|Tile
---@param name string
---@return integer x, integer y
function directions.ahead(thing, name)
	local direction = directions[name]
	return thing.x + direction.dx, thing.y + direction.dy
end

return directions
