-- Who and what the player's actions and perks can get at.
local grid = require("lib.grid")

local reach = { WAYS = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } } }

function reach.isFoe(entity)
	return entity ~= nil and entity.valid and entity.isHostile and entity.hp ~= nil
end

-- The camp's dummy stands in for a foe.
function reach.isTarget(entity)
	return reach.isFoe(entity) or (entity ~= nil and entity:hasTag("practice"))
end

function reach.foes(centre, steps, accepts)
	local found = {}
	for _, entity in ipairs(game.area:entities()) do
		if (accepts or reach.isFoe)(entity) and (not centre or entity:distanceTo(centre.x, centre.y) <= steps) then
			found[#found + 1] = entity
		end
	end
	return found
end

-- The direction from a square to the nearest square of an entity.
function reach.heading(from, entity)
	local x, y, size = entity.x, entity.y, entity.def.size
	local nearest =
		{ x = math.min(math.max(from.x, x), x + size[1] - 1), y = math.min(math.max(from.y, y), y + size[2] - 1) }
	return grid.heading(from, nearest)
end

function reach.isCalm()
	for _, entity in ipairs(game.area:entities()) do
		if reach.isFoe(entity) then
			return false
		end
	end
	return true
end

function reach.squaresOf(things)
	local squares = {}
	for index, thing in ipairs(things) do
		squares[index] = { x = thing.x, y = thing.y }
	end
	return squares
end

-- The squares that `accepts(tile, entity)` allows along the four directions. A line ends on a tile that `stops` it.
function reach.lines(user, length, accepts, stops)
	local area, x, y, squares = user.area, user.x, user.y, {}
	for _, way in ipairs(reach.WAYS) do
		for steps = 1, length do
			local u, v = x + way[1] * steps, y + way[2] * steps
			local tile = area:tileAt(u, v)
			if tile and accepts(tile, area:entityAt(u, v)) then
				squares[#squares + 1] = { x = u, y = v }
			end
			if not tile or (steps < length and stops(tile)) then
				break
			end
		end
	end
	return squares
end

function reach.stopsShots(tile)
	return not tile:isWalkable() and not tile.def.low
end

return reach
