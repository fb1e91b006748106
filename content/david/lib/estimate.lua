-- The solver's guide. Each weight is more than all the smaller ones are likely to add up to.

local flock = require("lib.flock")

local DEATH, LEVEL, ERRAND, NO_WAY, PUSH = 1000000, 10000, 300, 100, 6

local function gap(thing, x, y)
	return math.abs(thing.x - x) + math.abs(thing.y - y)
end

local function stepsTo(area, david, goal)
	return area:distance(david.x, david.y, goal.x, goal.y) or NO_WAY + gap(david, goal.x, goal.y)
end

---The squares that still want a boulder.
local function bareGoals(area)
	local own, bare = area.def.data.david, {}
	for _, goal in ipairs(own and own.boulder_goals or {}) do
		local tile, weight = area:tileAt(goal[1], goal[2]), area:entityAt(goal[1], goal[2])
		local isBarePlate = tile.type == "david:plate" and not (weight and weight.type == "david:boulder")
		if isBarePlate or not tile:isWalkable() then
			bare[#bare + 1] = tile
		end
	end
	return bare
end

local function nearestPush(area, david, goal)
	local nearest = ERRAND - 1
	for _, boulder in ipairs(area:entities("boulder")) do
		if area:tileAt(boulder.x, boulder.y).type ~= "david:plate" then
			nearest = math.min(nearest, PUSH * gap(boulder, goal.x, goal.y) + gap(david, boulder.x, boulder.y))
		end
	end
	return nearest
end

---@param levelsLeft integer
---@return integer
return function(levelsLeft)
	local area, david = game.area, game.player
	local strays, keys, locks = flock.strays(area), area:tiles("key"), area:tiles("locked_gate")
	local bare, nearest = bareGoals(area), ERRAND - 1
	if #bare > 0 then
		nearest = nearestPush(area, david, bare[1])
	else
		for _, goal in ipairs(#keys > 0 and keys or #locks > 0 and locks or strays) do
			nearest = math.min(nearest, stepsTo(area, david, goal))
		end
	end
	local errands = #strays + #keys + #locks + #bare
	-- A fresh start counts against a position, or the search would try each level again after every one.
	local setbacks = game.state.deaths + (game.state.retries or 0)
	return setbacks * DEATH + levelsLeft * LEVEL + errands * ERRAND + nearest
end
