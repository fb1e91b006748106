local grid = require("lib.grid")
local reach = require("lib.reach")

local shove = {}

local DAMAGE, SQUARES, TURNS_STUNNED = 2, 2, 2

local function throw(user, foe, dx, dy)
	local from = { x = foe.x, y = foe.y }
	user:attack(foe, DAMAGE)
	if foe.valid and foe.def.steady then
		foe:addStatus("stunned", 1)
	elseif foe.valid then
		foe:push(dx, dy, SQUARES, user)
		if grid.gap(from, { x = foe.x, y = foe.y }) < SQUARES then
			local struck = user.area:entityAt(foe.x + dx, foe.y + dy)
			game.effect("shake")
			if foe.hp then
				foe:addStatus("stunned", TURNS_STUNNED)
			end
			if reach.isFoe(struck) then
				struck:addStatus("stunned", TURNS_STUNNED)
				struck:damage(1, user)
				game.award("skittles")
			end
		end
	end
end

function shove.getTargets(user)
	return reach.lines(user, 1, function(_, entity)
		return reach.isTarget(entity)
	end)
end

function shove.onPerform(user, x, y)
	for _, square in ipairs(user:status("whirlwind") and shove.getTargets(user) or { { x = x, y = y } }) do
		local foe = user.area:entityAt(square.x, square.y)
		if foe then
			throw(user, foe, grid.heading(user, square))
		end
	end
	if user:status("whirlwind") then
		user:addStatus("shielded", 1)
	end
end

return shove
