-- The solver's guide. Each weight is more than all the smaller ones are likely to add up to.

local flock = require("lib.flock")

local DEATH, LEVEL, ERRAND, NO_WAY, PUSH = 1000000, 10000, 300, 100, 6
-- Among wolves, waiting near the goal pays better than going far out of the way.
local STEP, STEP_AMONG_WOLVES = 2, 8

local function gap(thing, x, y)
	return math.abs(thing.x - x) + math.abs(thing.y - y)
end

---Where the tide is in the way, by the stone that seems best.
local function stepsTo(area, david, goal)
	local steps = area:distance(goal.x, goal.y, david.x, david.y)
	for _, stone in ipairs(not steps and area.state.tide and area:tiles("tide_stone") or {}) do
		local toStone = area:distance(stone.x, stone.y, david.x, david.y)
		steps = toStone and math.min(steps or NO_WAY, toStone + gap(stone, goal.x, goal.y)) or steps
	end
	return steps or NO_WAY + gap(david, goal.x, goal.y)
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

---The snakes that bar the way until they are slung at.
local function snakesToSling(area)
	local own = area.def.data.david
	return own and own.needs_sling and #area:entities("snake") or 0
end

---Where cracked ground has given way for good.
local function countCutOff(area, david, goals)
	local count = 0
	for _, goal in ipairs(goals) do
		count = count + (area:distance(goal.x, goal.y, david.x, david.y) and 0 or 1)
	end
	return count
end

---@param levelsLeft integer
---@return integer
return function(levelsLeft)
	local area, david = game.area, game.player
	local strays, keys, locks = flock.strays(area), area:tiles("key"), area:tiles("locked_gate")
	local bare, snakes, nearest = bareGoals(area), snakesToSling(area), ERRAND - 1
	local errands = #strays + #keys + #locks + #bare + snakes
	if #bare > 0 then
		nearest = nearestPush(area, david, bare[1])
	else
		local goals = snakes > 0 and area:entities("sling") or #keys > 0 and keys or #locks > 0 and locks or strays
		local step = area:entities("wolf")[1] and STEP_AMONG_WOLVES or STEP
		for _, goal in ipairs(goals) do
			nearest = math.min(nearest, step * stepsTo(area, david, goal))
		end
		if snakes > 0 then
			-- A stone that hits nothing is a setback.
			errands = errands + 2 * snakes - #goals
		elseif goals == strays and not area.state.tide then
			errands = errands + #strays * countCutOff(area, david, strays)
		end
	end
	-- A fresh start counts against a position, or the search would try each level again after every one.
	local setbacks = game.state.deaths + (game.state.retries or 0)
	return setbacks * DEATH + levelsLeft * LEVEL + errands * ERRAND + nearest
end
