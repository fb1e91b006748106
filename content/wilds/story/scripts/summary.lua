-- Keeps what the ending tells of a run, and picks something to try next.
local callings = require("lib.callings")
local challenges = require("lib.challenges")
local perks = require("lib.perks")

local summary = { onlyEvents = { "newGround", "awarded", "died" } }

local PLACES_TOLD, NAMES_TOLD = 7, 8

local function append(list, entry)
	game.state[list] = game.state[list] or {}
	table.insert(game.state[list], entry)
end

local function nameOf(area)
	return area.def and area.def.title or game.def("biome", area.biome).title
end

local function addToRoute(place)
	for _, known in ipairs(game.state.route or {}) do
		if known == place then
			return
		end
	end
	append("route", place)
end

local function killerOf(source)
	local player = game.player
	if source == player then
		return "Your own hand"
	end
	return source and source.def and source.def.title
		or player:status("burning") and "Fire"
		or player:status("poisoned") and "Poison"
		or nil
end

function summary.onEvent(name, event)
	if name == "awarded" then
		append("badgesEarned", event.badge)
	elseif name == "died" and event.entity.isPlayer then
		game.state.killer = killerOf(event.source)
	elseif name == "newGround" and not game.area:is("camp") and not game.area:hasTag("lair") then
		addToRoute(nameOf(game.area))
	end
end

local function titles(kind, names)
	local told = {}
	for index = 1, math.min(#names, NAMES_TOLD) do
		told[index] = game.def(kind, names[index]).title
	end
	if #names > NAMES_TOLD then
		told[#told + 1] = { text = "and {n} more", values = { n = #names - NAMES_TOLD } }
	end
	return told
end

local function routeTold(route)
	local told = { #route > PLACES_TOLD and "…" or nil, between = " → " }
	for index = math.max(1, #route - PLACES_TOLD + 1), #route do
		told[#told + 1] = route[index]
	end
	return told
end

local function packsWhere(accepts)
	local packs = {}
	for _, type in ipairs(game.defs("entity", "kit")) do
		local pack = game.def("entity", type)
		local calling = pack.data.wilds and pack.data.wilds.calling
		if calling and accepts(pack, game.def("status", calling)) then
			packs[#packs + 1] = pack
		end
	end
	return packs
end

local function isNewlyUnlocked(pack)
	for _, badge in ipairs(pack.data.wilds.requires and game.state.badgesEarned or {}) do
		if badge == game.def("badge", pack.data.wilds.requires).id then
			return true
		end
	end
end

local function hasNotWon(pack, calling)
	local badge = calling.data.wilds and calling.data.wilds.badge
	return badge and not game.hasBadge(badge) and not callings.lockOn(pack) and pack.id ~= game.state.kit
end

-- By the turn, so that two endings seldom say the same.
local function oneOf(list)
	return list[game.turn % math.max(1, #list) + 1]
end

local function nextTry()
	local unlocked, locked = oneOf(packsWhere(isNewlyUnlocked)), oneOf(packsWhere(callings.lockOn))
	local untried, hasWon = oneOf(packsWhere(hasNotWon)), game.status == "won"
	local hasAssist = game.option("undo") or game.option("second_life") or game.option("mending")
	if unlocked then
		return "Next: the {pack} is now yours to take in the camp.", { pack = unlocked.title }, unlocked.sprite
	elseif not hasWon and not hasAssist and not game.hasBadge("giant_killer") and game.turn % 2 == 0 then
		return "Next: try undo or a second life, under New game. They cost no renown and no badges.", {}, "core:heart"
	elseif locked then
		return "Next: {deed}", { deed = callings.lockOn(locked).description }, locked.sprite
	elseif hasWon and #challenges() == 0 then
		return "Next: turn on a challenge under New game, for more renown.", {}, "core:skull"
	elseif untried then
		return "Next: win with the {pack}.", { pack = untried.title }, untried.sprite
	end
	local unearned = {}
	for _, name in ipairs(game.defs("badge", "deed")) do
		if not game.hasBadge(name) then
			unearned[#unearned + 1] = game.def("badge", name)
		end
	end
	local badge = oneOf(unearned)
	if badge then
		return "Next: {deed}", { deed = badge.description }, badge.sprite
	end
	return "Next: one more challenge at once.", {}, "core:skull"
end

function summary.getSummary()
	local state, calling, held, entries = game.state, callings.current(), perks.held(), {}
	local function tell(label, values, sprite, color)
		entries[#entries + 1] = { label = label, values = values, sprite = sprite, color = color }
	end
	local counts = { turns = game.turn, foes = state.felled or 0, areas = state.explored or 0 }
	counts.calling = calling and calling.title or "No calling"
	tell("{calling}. Turns: {turns}. Kills: {foes}. Areas: {areas}.", counts, calling and calling.sprite or "wanderer")
	if #held > 0 then
		tell("Perks: {perks}", { perks = titles("status", held) }, game.def("status", held[1]).sprite)
	end
	if state.route then
		tell("Route: {route}", { route = routeTold(state.route) }, "core:flag")
	end
	if game.status == "lost" and state.killer then
		local values = { killer = state.killer, danger = game.area.difficulty }
		tell("Killer: {killer}, at danger {danger}", values, "core:skull")
	end
	if state.badgesEarned then
		tell("New badges: {badges}", { badges = titles("badge", state.badgesEarned) }, "core:badge")
	end
	local label, values, sprite = nextTry()
	tell(label, values, sprite, "#f5cf4f")
	return entries
end

return summary
