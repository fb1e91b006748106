-- Lays out a field of the endless game. A track from David to every sheep comes first, and nothing is built on it.

local dice = require("lib.dice")

local SNAKES_FROM, NIGHT_EVERY = 4, 5
local CLUMPS = { "tree", "bush", "bush", "water", "wall_horizontal", "wall_vertical" }

local function indexOf(area, x, y)
	return y * area.width + x
end

---The track crosses even columns straight and bends in odd ones. Returns the row by which it leaves each column.
local function layTrack(area, roll, kept)
	local rows, y = {}, game.player.y
	for x = 0, area.width - 1 do
		local goal = x % 2 == 1 and roll(math.max(0, y - 4), math.min(area.height - 1, y + 4)) or y
		for row = math.min(y, goal), math.max(y, goal) do
			kept[indexOf(area, x, row)] = true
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

---Each has a column of its own that is clear from top to bottom, so it only ever crosses the track.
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
	for _ = 1, math.min(30, 12 + level) do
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
	local david, lairs = game.player, {}
	for _, tile in ipairs(area:tiles("grass")) do
		if (area:distance(tile.x, tile.y, david.x, david.y) or 0) > 4 and not area:entityAt(tile.x, tile.y) then
			lairs[#lairs + 1] = tile
		end
	end
	for _ = 1, math.min(#lairs // 6, 2 + level // 2) do
		local lair = table.remove(lairs, roll(1, #lairs))
		area:spawn("wolf", lair.x, lair.y)
	end
end

return {
	onGenerate = function(area)
		game.state.layout = game.state.layout or game.random(1 << 30)
		local roll, level, kept = dice(game.state.layout), (game.state.cleared or 0) + 1, {}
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
