-- Each mod's own `game`.

local budget, calls, host = require("budget"), require("calls"), require("host")
local context, proxies, state = require("context"), require("proxies"), require("state")
local revive, charge, fields, specs = proxies.revive, budget.charge, host.fields.game, host.methods.game

local READ_COST = 60
local HELD = { player = true, area = true }

local function readField(mod, key)
	if context.loading > 0 then
		calls.refuseWhileLoading("game." .. key)
	end
	charge(READ_COST)
	local value = revive(fields[key](mod))
	if key == "player" or key == "area" then
		context[key] = value
	elseif key == "state" then
		state.ofMods = state.ofMods or {}
		state.ofMods[mod] = value
	end
	return value
end

local function keep(answers, kind, name, answer)
	answers[kind] = answers[kind] or {}
	answers[kind][name] = answer
end

---`game.def` and `game.defs` ask Python once for what the mods define, since that never changes.
local function rememberDefinitions(functions)
	local findName, findNames, definitions, lists = functions.def, functions.defs, {}, {}
	function functions.def(kind, name)
		local definition = definitions[kind] and definitions[kind][name]
		if not definition then
			local fullName = findName(kind, name)
			definition = fullName and calls.definition(kind, fullName)
			if definition and not definition.asleep then
				keep(definitions, kind, name, definition)
			end
		end
		return definition
	end
	function functions.defs(kind, tag)
		local names = lists[kind] and lists[kind][tag]
		if not names then
			names = findNames(kind, tag)
			if tag and names[1] then
				keep(lists, kind, tag, names)
			end
		end
		charge(#names)
		return table.move(names, 1, #names, 1, {})
	end
end

return function(mod)
	local functions = {}
	for key, spec in next, specs do
		functions[key] = calls.bind(spec, mod)
	end
	rememberDefinitions(functions)

	local game = proxies.guard(functions, function(_, key, value)
		if key ~= "state" then
			error("the field " .. calls.nameOf(key) .. " of game cannot be set. Keep your own values in game.state", 0)
		end
		calls.refuseWhileLoading("game.state")
		if value ~= functions.state then
			state.replace(nil, mod, value)
		end
	end)

	setmetatable(functions, {
		__index = function(_, key)
			local known = key == "state" and state.ofMods and state.ofMods[mod] or HELD[key] and context[key]
			if known and context.loading == 0 then
				return known
			elseif fields[key] then
				return readField(mod, key)
			end
			error("game has no field or function " .. calls.nameOf(key) .. "." .. calls.suggestion(key, "game"), 0)
		end,
	})
	calls.games[game] = true
	return game
end
