local reach = require("lib.reach")

local switch = {}

local RANGE, TURNS_HEXED = 4, 4

function switch.getTargets(user)
	return reach.squaresOf(reach.foes(user, RANGE, reach.isTarget))
end

function switch.onPerform(user, x, y)
	local foe = user.area:entityAt(x, y)
	game.effect("burst", { x = x, y = y, color = "#c088ec" })
	if foe.hp then
		foe:addStatus("hexed", TURNS_HEXED)
	end
	-- Only to where the player could have walked, so that it neither strands them nor skips a gate.
	local canGo = not foe.def.steady and user.area:distance(x, y, user.x, user.y)
	if not (canGo and user:swap(foe)) then
		game.say("{foe:the} is hexed, but will not be moved.", { foe = foe.def })
	end
end

return switch
