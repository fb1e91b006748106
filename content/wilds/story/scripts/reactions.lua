-- The rules that answer an event instead of belonging to one thing's own hook.
local renown = require("lib.renown")
local terrain = require("lib.terrain")
local wornPower = require("lib.worn_power")

local on = {}

function on.attacked(event)
	local cause = event.item or event.entity
	local tagged = {}
	for _, tag in ipairs(cause.def.tags) do
		tagged[tag] = true
	end
	local explodes = event.item and tagged.explodes
	local change = tagged.kindles and terrain.ignite or tagged.freezes and terrain.freeze
	-- A parting blow through a link is struck in an area that is no longer shown.
	if not (explodes or change) or event.entity.area ~= game.area then
		return
	end
	if explodes then
		game.effect("shake")
		game.sound("crash")
		terrain.blast(game.area, event.x, event.y, cause.def.blast)
	end
	for _, square in ipairs(change and event.squares or {}) do
		change(game.area, square.x, square.y)
	end
end

-- Only a push makes anything but the player bump.
function on.bumped(event)
	local foe = event.entity
	local crush = foe.isHostile and wornPower("trinket", "crush")
	if crush then
		foe:addStatus("stunned", 1)
		foe:damage(crush, game.player)
	end
end

function on.died(event)
	local foe = event.entity
	if foe.isHostile and not foe:hasTag("bloodless") then
		renown.add(foe.def.hp or 0)
		game.state.felled = (game.state.felled or 0) + 1
		local thirst = game.player.hp > 0 and wornPower("trinket", "thirst")
		if thirst then
			game.player:heal(thirst)
		end
	end
end

function on.dropped(event)
	if event.item:hasTag("quest") then
		game.refuse("You will not part with that.")
	end
end

local heard = {}
for name in pairs(on) do
	heard[#heard + 1] = name
end

return {
	onlyEvents = heard,
	onEvent = function(name, event)
		on[name](event)
	end,
}
