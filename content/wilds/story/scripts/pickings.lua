-- Winning a fight pays, and running from it does not. The last foe leaves coins, and now and then gear.
-- A fight ends when it is decided: nobody has to chase a lone wisp, or walk back for each coin.
local reach = require("lib.reach")

local pickings = { onlyEvents = { "died", "removed", "sideChanged" } }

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

local function routMeek(area)
	local foes = reach.foes()
	for _, foe in ipairs(foes) do
		if not foe:hasTag("meek") then
			return
		end
	end
	if #foes > 0 then
		game.say("With nobody left to shelter behind, the rest wither.")
	end
	for _, foe in ipairs(foes) do
		if foe.valid and foe.area == area then
			foe:damage(foe.hp)
		end
	end
end

local function gatherCoins(area, count)
	local player = game.player
	for _, coins in ipairs(area:items("coin")) do
		local tile = coins.holder
		if area:distance(tile.x, tile.y, player.x, player.y) then
			count = count + coins.count
			game.effect("sprite", { x = tile.x, y = tile.y, sprite = "coin" })
			coins:remove()
		end
	end
	game.say("You gather {count|# coin|# coins}.", { count = count })
	player:give("coin", count)
end

-- A foe that bursts or is tamed is beaten too. A bone pile goes only to make way for its skeleton.
local function isDefeat(name, foe)
	if name == "sideChanged" then
		return foe.def.hostile and not foe.isHostile
	end
	return foe.isHostile and not (name == "removed" and foe:is("bone_pile"))
end

function pickings.onEvent(name, event)
	local area, foe = game.area, event.entity
	local state = area:stateOf()
	local isFight = isDefeat(name, foe) and foe.area == area and not state.sealed
	state.wasFought = state.wasFought or (isFight and not foe:hasTag("bloodless")) or nil
	if not (isFight and state.wasFought) or foe:hasTag("boss") then
		return
	end
	if not foe:hasTag("meek") then
		routMeek(area)
	end
	if state.wasPicked or game.area ~= area or not reach.isCalm() then
		return
	end
	local fights = (game.state.fightsWon or 0) + 1
	state.wasPicked, game.state.fightsWon = true, fights
	gatherCoins(area, COINS + area.difficulty // 2)
	for _, stack in ipairs(fights % FIGHTS_BETWEEN_GEAR == FIRST_WITH_GEAR and game.roll("gear") or {}) do
		leave(stack, foe.x, foe.y)
	end
end

return pickings
