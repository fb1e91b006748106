-- Winning a fight pays, and running from it does not. The last foe of an area leaves coins, and now and then gear.
local reach = require("lib.reach")

local pickings = { onlyEvents = { "died" } }

local COINS, FIRST_WITH_GEAR, FIGHTS_BETWEEN_GEAR = 3, 2, 4

local function leave(stack, x, y)
	local area, player = game.area, game.player
	local tile = area:tileAt(x, y)
	if tile:isWalkable() and not tile.def.hazard and area:distance(x, y, player.x, player.y) then
		area:dropItem(stack.type, x, y, stack.count)
	else
		player:give(stack.type, stack.count)
	end
end

function pickings.onEvent(_, event)
	local area, foe = game.area, event.entity
	local state = area:stateOf()
	local isFight = foe.isHostile and foe.area == area and not state.sealed
	state.wasFought = state.wasFought or (isFight and not foe:hasTag("bloodless")) or nil
	if not (isFight and state.wasFought) or state.wasPicked or foe:hasTag("boss") or not reach.isCalm() then
		return
	end
	local fights = (game.state.fightsWon or 0) + 1
	state.wasPicked, game.state.fightsWon = true, fights
	leave({ type = "coin", count = COINS + area.difficulty // 2 }, event.x, event.y)
	for _, stack in ipairs(fights % FIGHTS_BETWEEN_GEAR == FIRST_WITH_GEAR and game.roll("gear") or {}) do
		leave(stack, event.x, event.y)
	end
end

return pickings
