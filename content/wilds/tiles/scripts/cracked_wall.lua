local terrain = require("lib.terrain")

local function isTool(wall, item, user)
	return terrain.effectOf(item, user, wall) == "smash"
end

local function isCharge(wall, item)
	return item ~= nil and item:hasTag("explodes") and terrain.canChange(wall)
end

--- Returns whether the item is used up.
local function bringDown(wall, item, user)
	if isTool(wall, item, user) then
		terrain.work(wall, item, user)
		return false
	end
	game.say("The bomb lodges in the crack, and the wall takes all of the blast.")
	game.effect("shake")
	wall.area:setTile(wall.x, wall.y, "rubble")
	return true
end

return {
	isInteractable = function(wall, item, user)
		return isTool(wall, item, user) or isCharge(wall, item)
	end,

	onInteraction = bringDown,

	-- A tool is tried first, since it is not used up.
	onBump = function(wall, mover)
		for _, suits in ipairs({ isTool, isCharge }) do
			for _, item in ipairs(mover:items()) do
				if suits(wall, item, mover) then
					if bringDown(wall, item, mover) then
						item:remove(1)
					end
					return true
				end
			end
		end
	end,
}
