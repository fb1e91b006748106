-- A perk is a status tagged `perk`, which the player keeps for the run. docs/wilds.md lists its `data.wilds`.
local callings = require("lib.callings")
local claims = require("lib.claims")
local grid = require("lib.grid")

local perks = {}

local OFFERED, OFFERED_WHEN_LEAN, COINS_IN_PLACE = 3, 2, 10

function perks.held()
	local held = {}
	for _, name in ipairs(game.defs("status", "perk")) do
		if game.player:status(name) then
			held[#held + 1] = name
		end
	end
	return held
end

-- The tags of the player's calling, perks and things.
local function means()
	local player, tags = game.player, {}
	local function note(definition)
		for _, tag in ipairs(definition and definition.tags or {}) do
			tags[tag] = true
		end
	end
	note(callings.current())
	for _, name in ipairs(perks.held()) do
		note(game.def("status", name))
	end
	for _, item in ipairs(player:items()) do
		note(item.def)
	end
	for _, slot in ipairs(player.def.equipment) do
		local item = player:equipped(slot)
		note(item and item.def)
	end
	return tags
end

local function suits(perk, tags)
	local data = perk.data.wilds or {}
	local isMet = not data.needs
	for _, tag in ipairs(data.needs or {}) do
		isMet = isMet or tags[tag]
	end
	return isMet and not callings.lockOn(perk) and (not data.calling or game.player:status(data.calling))
end

-- Those that could be offered now.
function perks.suitable()
	local tags, names = means(), {}
	for _, name in ipairs(game.defs("status", "perk")) do
		if not game.player:status(name) and suits(game.def("status", name), tags) then
			names[#names + 1] = name
		end
	end
	return names
end

-- Those that were passed over last time come again only if too few others are left.
local function deal()
	local passed, fresh, stale = {}, {}, {}
	for _, name in ipairs(game.state.perksPassed or {}) do
		passed[name] = true
	end
	for _, name in ipairs(perks.suitable()) do
		table.insert(passed[name] and stale or fresh, name)
	end
	local dealt = {}
	for _ = 1, game.option("lean") and OFFERED_WHEN_LEAN or OFFERED do
		dealt[#dealt + 1] = grid.draw(fresh) or grid.draw(stale)
	end
	return dealt
end

local function row(name)
	local perk = game.def("status", name)
	local gist = perk.data.wilds and perk.data.wilds.gist
	return {
		id = "perk:" .. name,
		text = gist and "{perk}: {gist}" or "{perk}",
		values = { perk = perk.title, gist = gist },
		detail = perk.description,
		sprite = perk.sprite,
	}
end

-- The same perks come back until one is taken.
function perks.show()
	local state, rows = game.state, {}
	state.perksDealt, state.isPerkUnseen = state.perksDealt or deal(), nil
	for index, name in ipairs(state.perksDealt) do
		rows[index] = row(name)
	end
	if #rows > 0 then
		game.area:ask("The road has taught you something. Choose a perk, now or later.", rows, { cancel = true })
	else
		game.say("The road has no more to teach you, but you find {count|# coin|# coins}.", { count = COINS_IN_PLACE })
		game.player:give("coin", COINS_IN_PLACE)
		state.perksDealt = nil
		claims.add("perks", -1)
	end
end

function perks.earn()
	game.state.isPerkUnseen = true
	claims.add("perks", 1)
end

function perks.offer()
	perks.earn()
	perks.show()
end

function perks.take(name)
	local state, isDealt = game.state, false
	for _, dealt in ipairs(state.perksDealt or {}) do
		isDealt = isDealt or dealt == name
	end
	if isDealt and game.def("status", name).asleep then
		game.say("That perk's mod is off. Here are others.")
		state.perksDealt = nil
		perks.show()
	elseif isDealt then
		state.perksPassed, state.perksDealt = state.perksDealt, nil
		game.player:addStatus(name)
		claims.add("perks", -1)
		game.emit("perkTaken", { perk = name })
	elseif claims.owed("perks") > 0 then
		-- Two menus were waiting with the same perks, and the first has been answered.
		perks.show()
	end
end

return perks
