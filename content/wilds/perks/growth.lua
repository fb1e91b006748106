-- New ground earns perks. Their menu waits until the fight is over.
local perks = require("lib.perks")
local reach = require("lib.reach")

local growth = { onlyEvents = { "newGround", "died" } }

local AREAS_BETWEEN = { 2, 2, 3, 3, 3, 4, 4, 5 }

local function areasToGo()
	return game.state.areasToPerk or AREAS_BETWEEN[1]
end

local function isWild(area)
	return area.biome and not area:is("camp")
end

local function advance()
	local state = game.state
	state.areasToPerk = areasToGo() - 1
	if state.areasToPerk == 0 then
		state.perksEarned = (state.perksEarned or 0) + 1
		state.areasToPerk = AREAS_BETWEEN[math.min(state.perksEarned + 1, #AREAS_BETWEEN)]
		perks.earn()
	end
end

function growth.onEvent(name, event)
	if name == "newGround" and isWild(game.area) then
		advance()
	end
	-- A boss's end has a menu of its own.
	local isBusy = game.area:stateOf().sealed or (name == "died" and event.entity:hasTag("boss"))
	if game.state.isPerkUnseen and not isBusy and reach.isCalm() then
		perks.show()
	end
end

function growth.getHud()
	if isWild(game.area) then
		return { { label = "Areas to a perk", value = areasToGo(), sprite = "field_notes" } }
	end
end

return growth
