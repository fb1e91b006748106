-- The choice of three after a boss: a weapon, something to wear, or more health.
local blurb = require("lib.blurb")
local claims = require("lib.claims")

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

local function row(id, stacks)
	local item = game.def("item", stacks[1].type)
	return { id = id, text = item.title, sprite = item.sprite, detail = blurb(item.id) }
end

-- The same gifts come back until one is taken.
function rewards.show(heading)
	local state = game.state
	state.rewards = state.rewards or { deal("great_arms"), deal("great_worn") }
	local vigour = { text = "Your maximum health rises by {amount}.", values = { amount = VIGOUR } }
	game.area:ask(heading or "Take one gift.", {
		row("gift:weapon", state.rewards[1]),
		row("gift:worn", state.rewards[2]),
		{ id = "gift:vigour", text = "Vigour", sprite = "core:heart", detail = vigour },
	}, { cancel = true })
end

function rewards.offer(fallen)
	claims.add("gifts", 1)
	rewards.show({
		text = "{boss:the} falls, and your wounds close. Take one gift, now or later.",
		values = { boss = fallen.def },
	})
end

-- The menu of a save in format 1 has no ids, and was never counted as owed.
function rewards.isAnswer(id)
	if id == nil then
		return game.state.rewards ~= nil and claims.owed("gifts") == 0
	end
	return tostring(id):find("^gift:") ~= nil
end

function rewards.take(number)
	if not game.state.rewards then
		-- Two bosses fell at once, and the first choice has used up the gifts that this menu showed.
		return rewards.show()
	end
	local stacks = game.state.rewards[number]
	if stacks then
		for _, stack in ipairs(stacks) do
			game.player:give(stack.type, stack.count)
		end
		game.say("You take {item:the}.", { item = game.def("item", stacks[1].type) })
	else
		game.player:raiseMaxHp(VIGOUR)
		game.say("You feel hardier.")
	end
	game.state.rewards = nil
	claims.add("gifts", -1)
end

return rewards
