-- Each mod's own `game`.

local budget, calls, host = require("budget"), require("calls"), require("host")
local context, proxies, state = require("context"), require("proxies"), require("state")
local revive, charge, fields, specs = proxies.revive, budget.charge, host.fields.game, host.methods.game

local READ_COST = 60

local function readField(mod, key)
	if context.loading > 0 then
		calls.refuseWhileLoading("game." .. key)
	end
	charge(READ_COST)
	local value = revive(fields[key](mod))
	if key == "player" then
		context.player = value
	elseif key == "state" then
		state.ofMods = state.ofMods or {}
		state.ofMods[mod] = value
	end
	return value
end

return function(mod)
	local functions = {}
	for key, spec in next, specs do
		functions[key] = calls.bind(spec, mod)
	end
	local findDefinition = functions.def
	function functions.def(kind, name)
		local fullName = findDefinition(kind, name)
		return fullName and calls.definition(kind, fullName)
	end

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
			local known = key == "state" and state.ofMods and state.ofMods[mod] or key == "player" and context.player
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
