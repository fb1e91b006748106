-- Distances, directions and shapes. A square is anything with an `x` and a `y`.
local grid = {}

function grid.gap(one, other)
	return math.abs(one.x - other.x) + math.abs(one.y - other.y)
end

function grid.touches(one, other)
	return math.abs(one.x - other.x) <= 1 and math.abs(one.y - other.y) <= 1
end

function grid.sign(number)
	return number > 0 and 1 or number < 0 and -1 or 0
end

-- The one of the four directions that best points from a square to another.
function grid.heading(from, to)
	local dx, dy = to.x - from.x, to.y - from.y
	if math.abs(dx) >= math.abs(dy) then
		return grid.sign(dx), 0
	end
	return 0, grid.sign(dy)
end

-- The walkable squares within `radius` of a square, corners included, that `accepts(tile)` allows.
function grid.around(area, centre, radius, accepts)
	local squares = {}
	for y = math.max(0, centre.y - radius), math.min(area.height - 1, centre.y + radius) do
		for x = math.max(0, centre.x - radius), math.min(area.width - 1, centre.x + radius) do
			local tile = area:tileAt(x, y)
			if (not accepts or accepts(tile)) and tile:isWalkable() then
				squares[#squares + 1] = { x = x, y = y }
			end
		end
	end
	return squares
end

-- Harmless, empty squares that the player can walk to, from `nearest` to `furthest` steps away.
function grid.room(area, nearest, furthest)
	local fromX, fromY, lastX, squares = game.player.x, game.player.y, area.width - 1, {}
	for y = math.max(0, fromY - furthest), math.min(area.height - 1, fromY + furthest) do
		local spread = furthest - math.abs(y - fromY)
		for x = math.max(0, fromX - spread), math.min(lastX, fromX + spread) do
			local steps = area:distance(x, y, fromX, fromY)
			local tile = steps and steps >= nearest and steps <= furthest and area:tileAt(x, y)
			if tile and not tile.def.hazard and not area:entityAt(x, y) and tile:isWalkable() then
				squares[#squares + 1] = { x = x, y = y }
			end
		end
	end
	return squares
end

-- Takes one entry out of a list at random; nil if it is empty.
function grid.draw(squares)
	return #squares > 0 and table.remove(squares, game.random(#squares)) or nil
end

return grid
