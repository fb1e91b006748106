local grid = require("lib.grid")
local reach = require("lib.reach")

local dash = {}

local RANGE, DAMAGE, FLOURISH_DAMAGE = 3, 3, 1

function dash.isAvailable(user)
	return not user:status("rooted")
end

function dash.getExcuse()
	return "You cannot move."
end

function dash.getTargets(user)
	return reach.lines(user, RANGE, function(tile, entity)
		return not entity and tile:isWalkable()
	end, function(tile)
		return not tile:isWalkable()
	end)
end

function dash.onPerform(user, x, y)
	local goal, passed = { x = x, y = y }, {}
	local dx, dy = grid.heading(user, goal)
	for steps = 0, grid.gap(user, goal) - 1 do
		local column, row = user.x + dx * steps, user.y + dy * steps
		local foe = user.area:entityAt(column, row)
		game.effect("flash", { x = column, y = row, color = "#dde9f5" })
		if reach.isFoe(foe) and passed[#passed] ~= foe then
			passed[#passed + 1] = foe
		end
	end
	user:moveTo(x, y)
	local isFlourish = user:status("flourish")
	for _, foe in ipairs(passed) do
		user:attack(foe, isFlourish and FLOURISH_DAMAGE or DAMAGE)
		if foe.valid and isFlourish then
			foe:addStatus("stunned", 1)
		end
	end
end

return dash
