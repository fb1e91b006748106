local hounds = require("lib.hounds")
local reach = require("lib.reach")

local loose = {}

local RANGE, TURNS_HELD, HEALTH_TO_CALL = 5, 2, 3

function loose.isAvailable(user)
	return #hounds.here() > 0 or user.hp > HEALTH_TO_CALL
end

function loose.getExcuse()
	return "You are too weak to call your hound back."
end

function loose.getTargets(user)
	return reach.squaresOf(reach.foes(user, RANGE, reach.isTarget))
end

-- The side that is nearest to the player, so that the hound comes between them.
local function landing(hound, foe)
	local best
	for _, tile in ipairs(foe:neighbours()) do
		local isNearer = not best or game.player:distanceTo(tile) < game.player:distanceTo(best)
		if isNearer and hound:fits(tile.x, tile.y) and not tile.def.hazard then
			best = tile
		end
	end
	return best
end

function loose.onPerform(user, x, y)
	local foe, hasLeapt = user.area:entityAt(x, y), false
	if #hounds.here() == 0 and hounds.call() then
		game.say("Your hound answers, and the call costs you {amount} health.", { amount = HEALTH_TO_CALL })
		user:damage(HEALTH_TO_CALL)
	end
	for _, hound in ipairs(hounds.here()) do
		local square = foe and foe.valid and landing(hound, foe)
		if square then
			hasLeapt = true
			hound:moveTo(square.x, square.y)
			if foe.hp then
				foe:addStatus("rooted", TURNS_HELD)
			end
			hound:attack(foe)
		end
	end
	if not hasLeapt then
		game.refuse("Your hound has no room there.")
	end
end

return loose
