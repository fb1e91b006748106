local reach = require("lib.reach")

local tame = {}

local RANGE = 3

local function isElite(foe)
	for _, trait in ipairs(game.defs("status", "elite")) do
		if foe:status(trait) then
			return true
		end
	end
end

-- A foe with a script would go on aiming at the player.
local function isTamable(foe)
	local isWeak = reach.isFoe(foe) and foe.hp * 2 <= foe.maxHp
	return isWeak and #foe.def.script == 0 and not foe:hasTag("boss") and not isElite(foe)
end

function tame.getTargets(user)
	return reach.squaresOf(reach.foes(user, RANGE, isTamable))
end

function tame.onPerform(user, x, y)
	local foe = user.area:entityAt(x, y)
	foe:setSide(user.side)
	foe:heal(foe.maxHp)
	game.say("{foe:the} takes your side.", { foe = foe.def })
end

return tame
