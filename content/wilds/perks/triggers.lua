-- The perks that answer an event which a status's own hooks do not hear.
local callings = require("lib.callings")
local grid = require("lib.grid")
local reach = require("lib.reach")

local on = { died = {}, performed = {}, used = {}, bumped = {}, newGround = {} }

local function isKill(event)
	return event.entity.isHostile and event.source == game.player
end

function on.died.hit_and_run(event)
	if isKill(event) and not reach.isCalm() then
		game.player:addStatus("hasted", 1)
	end
end

function on.died.follow_through(event)
	for _, foe in ipairs(isKill(event) and reach.foes(event, 2) or {}) do
		if grid.touches(event, foe) or foe:distanceTo(event.x, event.y) <= 1 then
			game.effect("burst", { x = foe.x, y = foe.y, color = "#f05a50" })
			foe:damage(3, game.player)
		end
	end
end

function on.died.wildfire(event)
	local wasAlight = event.entity.isHostile and event.entity:status("burning")
	for _, foe in ipairs(wasAlight and reach.foes(event, 3) or {}) do
		game.effect("sprite", { x = foe.x, y = foe.y, sprite = "shot_fire" })
		foe:addStatus("burning", 4)
	end
end

function on.died.rally(event)
	if isKill(event) and game.player:status("rallying") then
		game.player:heal(game.state.lastWound)
		game.player:removeStatus("rallying")
	end
end

function on.died.scavenger(event)
	local foe = event.entity
	if foe.isHostile and event.source ~= game.player and not foe:hasTag("bloodless") then
		game.effect("sprite", { x = event.x, y = event.y, sprite = "coin" })
		game.player:give("coin", 3)
	end
end

function on.performed.cold_snap(event)
	for _, foe in ipairs(event.action == callings.action() and reach.foes(game.player, 2) or {}) do
		game.effect("burst", { x = foe.x, y = foe.y, color = "#8fe3f0" })
		foe:addStatus("chilled", 2)
	end
end

function on.used.feast(event)
	if event.user.isPlayer and event.usedUp and event.item:hasTag("food") then
		game.player:addStatus("strong", 6)
		callings.readyAction()
	end
end

function on.bumped.bonebreaker(event)
	local struck = game.area:entityAt(event.x, event.y)
	if reach.isFoe(event.entity) then
		event.entity:damage(2, game.player)
		if reach.isFoe(struck) then
			struck:damage(2, game.player)
		end
	end
end

function on.newGround.charmed_life()
	game.player:addStatus("charmed")
end

local heard = {}
for name in pairs(on) do
	heard[#heard + 1] = name
end

return {
	onlyEvents = heard,
	onEvent = function(name, event)
		local player = game.player
		for perk, answer in pairs(on[name]) do
			if player:status(perk) then
				answer(event)
			end
		end
	end,
}
