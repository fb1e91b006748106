-- The solver's guide. Each weight is more than all the smaller ones can add up to.

local flock = require("lib.flock")

local DEATH, LEVEL, ERRAND, NO_WAY = 1000000, 10000, 300, 100

local function stepsTo(area, david, goal)
	return area:distance(david.x, david.y, goal.x, goal.y)
		or NO_WAY + math.abs(david.x - goal.x) + math.abs(david.y - goal.y)
end

---@param levelsLeft integer
---@return integer
return function(levelsLeft)
	local area, david = game.area, game.player
	local strays, keys, locks = flock.strays(area), area:tiles("key"), area:tiles("locked_gate")
	local nearest = ERRAND - 1
	for _, goal in ipairs(#keys > 0 and keys or #locks > 0 and locks or strays) do
		nearest = math.min(nearest, stepsTo(area, david, goal))
	end
	-- A death counts against a position, or the search would try each level again after every one.
	return game.state.deaths * DEATH + levelsLeft * LEVEL + (#strays + #keys + #locks) * ERRAND + nearest
end
