-- A mod's own script hears every game, so each hook first asks whether the rule applies.
local hunger = {}

local FULL, FILLS = 300, 80 -- in turns, where `data.hunger` does not say
local TURNS_PER_PANG = 10

local function setting(definition, name)
	local data = definition.data.hunger
	return data and data[name]
end

local function full()
	return setting(game.def("scenario", game.scenario), "full") or FULL
end

-- Turns of food left. It goes below 0 while the player starves.
local function food()
	return game.state.food or full()
end

function hunger.onTurnEnd()
	if not game.hasTag("survival") or game.player:status("well_fed") then
		return
	end
	local left = food() - 1
	game.state.food = left
	if left == 0 then
		game.say("You are starving.")
	elseif left == full() // 4 then
		game.say("Your stomach growls.")
	elseif left < 0 and left % TURNS_PER_PANG == 0 then
		game.say("Hunger gnaws at you.")
		game.player:damage(1)
	end
end

-- Listening reaches every mod's food, whatever its own script does, and even food that is written later.
hunger.onlyEvents = { "used" }

function hunger.onEvent(_, event)
	if not game.hasTag("survival") then
		return
	end
	local item, user = event.item, event.user
	local isOnSelf = event.x == user.x and event.y == user.y
	if user.isPlayer and isOnSelf and event.usedUp and item:hasTag("food") then
		local fills = setting(item.def, "fills") or FILLS
		game.state.food = math.min(math.max(food(), 0) + fills, full())
	end
end

function hunger.getHud()
	if not game.hasTag("survival") then
		return nil
	end
	local left = food()
	return {
		{
			label = left > 0 and "Food" or "Starving",
			value = math.max(left, 0),
			max = full(),
			sprite = "drumstick",
			color = left > full() // 4 and "#f7a838" or "#f05a50",
		},
	}
end

return hunger
