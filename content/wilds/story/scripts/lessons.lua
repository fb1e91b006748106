-- The camp teaches the controls one line at a time. None of it has to be done.
local callings = require("lib.callings")
local reach = require("lib.reach")

local lessons = { onlyEvents = { "performed", "practised" } }

local TURNS_OF_ADVICE = 250
local TURNS_BLESSED = 30

local function carried(accepts)
	for _, item in ipairs(game.player:items()) do
		if accepts(item) then
			return item
		end
	end
end

local function isWearable(item)
	return item.def.slot and not game.player:equipped(item.def.slot)
end

local function isNewWeapon(item)
	return item:hasTag("weapon") and item.type ~= "wilds:dagger"
end

local function actionLesson()
	local calling = not game.state.hasActed and callings.current()
	return calling and calling.data.wilds and calling.data.wilds.lesson
end

local function campLesson()
	if not game.state.kit then
		return "Choose a pack: walk into the spear, the bow or the torch"
	elseif game.state.hasPractised then
		return actionLesson()
	end
	local wearable, weapon = carried(isWearable), carried(isNewWeapon)
	if wearable then
		local isHeld = game.player.inHand == wearable
		return isHeld and "Select {item:the} again, or use it, to equip it" or "Select {item:the} in the row below",
			wearable
	elseif weapon and game.player.inHand ~= weapon then
		return "Select {item:the} to hold it", weapon
	elseif weapon then
		return "Line up with the dummy until it lights up, then click it or use your weapon", weapon
	end
end

local function fieldLesson()
	local player = game.player
	local food = player.hp * 2 <= player.maxHp and carried(function(item)
		return item.def.heal > 0
	end)
	if food then
		return "You are hurt: select {item:the} twice to use it", food
	elseif game.state.hasSeenCamp and not game.state.kit then
		return "You have no pack: three wait in the keeper's camp"
	end
	local bow = player.inHand
	local ammo = bow
		and bow.def.ammo
		and not player:equipped("ammo")
		and carried(function(item)
			return item:hasTag(bow.def.ammo)
		end)
	if ammo then
		return "Your bow is empty: select {item:the} twice to load it", ammo
	end
	local lesson = actionLesson()
	return lesson and not reach.isCalm() and lesson
end

function lessons.onStart()
	game.say("Walk with the arrow keys, a swipe or a controller.")
end

-- Whoever wanders off with no pack is still finding the keys, and should not die of it.
function lessons.onAreaEntered(area)
	local state = game.state
	if area.type == "wilds:camp" then
		state.hasSeenCamp = true
	elseif state.hasSeenCamp and not state.kit and not state.wasBlessed then
		state.wasBlessed = true
		game.say('The keeper calls: "No pack? Take my blessing, but it will not last!"')
		game.player:addStatus("blessed", TURNS_BLESSED)
	end
end

function lessons.onEvent(name, event)
	local state = game.state
	if name == "performed" and event.action == callings.action() and not state.hasActed then
		state.hasActed = true
		game.say("That trick is yours for the whole run. It is ready again in a few turns.")
	end
	if state.hasActed and state.hasPractised then
		game.award("apprentice")
	end
end

function lessons.getHud()
	local label, item
	local isInCamp = game.area.type == "wilds:camp"
	-- Whoever comes back from a warden needs no lessons.
	if isInCamp and not (game.state.bosses and game.state.kit) then
		label, item = campLesson()
	elseif not isInCamp then
		label, item = fieldLesson()
		-- Last, since a hook that reads the turn is run again after every one.
		label = label and game.turn < TURNS_OF_ADVICE and label
	end
	local values = { item = item and item.def, foe = isInCamp and { text = "the dummy" } or { text = "a foe" } }
	return label and { { kind = "objective", label = label, values = values } } or nil
end

return lessons
