-- The choice of three after a boss: a weapon, something to wear, or more health.
local blurb = require("lib.blurb")

local rewards = {}

local VIGOUR = 6
local REDEALS = 3

local function isOwned(type)
	local slot = game.def("item", type).slot
	local worn = slot and game.player:equipped(slot)
	return game.player:count(type) > 0 or (worn and worn.type == type)
end

local function deal(loot)
	local stacks = game.roll(loot)
	for _ = 1, REDEALS do
		if isOwned(stacks[1].type) then
			stacks = game.roll(loot)
		end
	end
	return stacks
end

function rewards.offer(fallen)
	local weapon, worn = deal("great_arms"), deal("great_worn")
	game.state.rewards = { weapon, worn }
	game.area:ask(
		{ text = "{boss} falls, and your wounds close. Take one gift.", values = { boss = fallen.def.title } },
		{
			blurb(weapon[1].type),
			blurb(worn[1].type),
			{ text = "Vigour. Your most health rises by {amount}.", values = { amount = VIGOUR } },
		}
	)
end

function rewards.take(number)
	local stacks = game.state.rewards[number]
	if stacks then
		for _, stack in ipairs(stacks) do
			game.player:give(stack.type, stack.count)
		end
		game.say("You take {item}.", { item = game.def("item", stacks[1].type).title })
	else
		game.player:raiseMaxHp(VIGOUR)
		game.say("You feel hardier.")
	end
	game.state.rewards = nil
end

return rewards
