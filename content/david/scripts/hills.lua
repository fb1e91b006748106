-- Lays out a field of the endless game. A track from David to every sheep comes first, and nothing is built on it.

local dice = require("lib.dice")
local levels = require("lib.levels")

local SNAKES_FROM, NIGHT_EVERY, MOST_WOLVES = 4, 5, 14
local CLUMPS = { "tree", "bush", "bush", "water", "wall_horizontal", "wall_vertical" }

local function indexOf(area, x, y)
	return y * area.width + x
end

---It is two squares wide, so that a wolf on it can be passed. Returns the row by which it leaves each column.
local function layTrack(area, roll, kept)
	local rows, y = {}, game.player.y
	for x = 0, area.width - 1 do
		local goal = x % 3 == 1 and roll(math.max(0, y - 5), math.min(area.height - 2, y + 5)) or y
		for row = math.min(y, goal), math.max(y, goal) + 1 do
			kept[indexOf(area, x, row)] = true
			kept[indexOf(area, math.min(x + 1, area.width - 1), row)] = true
		end
		rows[x], y = goal, goal
	end
	return rows
end

local function placeSheep(area, rows, level)
	for number = 0, math.min(2, level // 6) do
		local x = area.width - 1 - 4 * number
		area:spawn("sheep", x, rows[x])
	end
end

---Each has a column of its own that is clear from top to bottom, so it never blocks the track for long.
local function placeSnakes(area, roll, kept, level)
	for number = 1, math.min(3, level // SNAKES_FROM) do
		local x = 4 * number
		for y = 0, area.height - 1 do
			kept[indexOf(area, x, y)] = true
			area:setTile(x, y, "path")
		end
		area:spawn("snake", x, roll(0, area.height - 1)).state.facing = "down"
	end
end

local function placeClumps(area, roll, kept, level)
	for _ = 1, math.min(40, 20 + level) do
		local type, x, y = CLUMPS[roll(1, #CLUMPS)], roll(0, area.width - 1), roll(0, area.height - 1)
		for _ = 1, roll(2, 4) do
			if area:tileAt(x, y) and not kept[indexOf(area, x, y)] then
				kept[indexOf(area, x, y)] = true
				area:setTile(x, y, type)
			end
			if type == "wall_horizontal" or (type ~= "wall_vertical" and roll(0, 1) == 0) then
				x = x + 1
			else
				y = y + 1
			end
		end
	end
end

local function placeFlowers(area, roll)
	for _ = 1, 8 do
		local tile = area:tileAt(roll(0, area.width - 1), roll(0, area.height - 1))
		if tile.type == "david:grass" then
			area:setTile(tile.x, tile.y, "flowers")
		end
	end
end

---Only where they can get at David, and not at once.
local function placeWolves(area, roll, level)
	local david, wanted = game.player, math.min(MOST_WOLVES, 2 + level // 2)
	for _ = 1, 10 * wanted do
		local x, y = roll(0, area.width - 1), roll(0, area.height - 1)
		local suits = area:tileAt(x, y):isWalkable() and (area:distance(x, y, david.x, david.y) or 0) > 4
		if suits and area:spawn("wolf", x, y) then
			wanted = wanted - 1
			if wanted == 0 then
				return
			end
		end
	end
end

return {
	onGenerate = function(area)
		game.state.layout = game.state.layout or game.random(1 << 30)
		local roll, level, kept = dice(game.state.layout), levels.cleared() + 1, {}
		placeSheep(area, layTrack(area, roll, kept), level)
		placeSnakes(area, roll, kept, level)
		placeClumps(area, roll, kept, level)
		placeFlowers(area, roll)
		placeWolves(area, roll, level)
		if level % NIGHT_EVERY == 0 then
			area:setSight(level < 4 * NIGHT_EVERY and 3 or 2)
		end
	end,
}
