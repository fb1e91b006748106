-- Turns Python's description of an API function into a Lua function that checks its arguments' types.

local budget, context, host = require("budget"), require("context"), require("host")
local parcels, proxies = require("parcels"), require("proxies")
local refs, KINDS, revive, describe = proxies.refs, proxies.KINDS, proxies.revive, proxies.describe
local type, tointeger, charge = type, math.tointeger, budget.charge

local calls = {
	games = {}, -- Each mod's `game`, as keys.
}

local NONE = {}

local function thingOf(kind, wanted)
	-- Tiles are too many to be worth remembering.
	local known = setmetatable({}, { __mode = "k" })
	local function convert(value)
		local ref = refs[value]
		if ref and (kind == nil or KINDS[ref & 7] == kind) then
			known[value] = ref & 7 ~= proxies.TILE and ref or nil
			return ref
		end
		return nil
	end
	return { wanted, convert, known }
end

-- What each type of parameter wants, a conversion that gives nil for anything else, and its commonest results.
local TYPES = {
	integer = {
		"a whole number",
		function(value)
			return type(value) == "number" and tointeger(value) or nil
		end,
		parcels.knownIntegers,
	},
	text = {
		"text",
		function(value, subject)
			return type(value) == "string" and parcels.text(value, subject) or nil
		end,
		parcels.knownTexts,
	},
	value = {
		"given",
		function(value, subject)
			return parcels.wrap(value, subject, true)
		end,
		parcels.knownTexts,
	},
	thing = thingOf(nil, "an area, a tile, an entity or an item"),
	area = thingOf("area", "an area"),
	tile = thingOf("tile", "a tile"),
	entity = thingOf("entity", "an entity"),
	item = thingOf("item", "an item"),
}

local function surplusChecker(warning)
	return function(value)
		if value ~= nil then
			budget.warn(warning)
		end
		return nil
	end
end

local function checker(spec, position)
	local parameter = spec.parameters[position]
	if not parameter then
		return spec.surplus and position == #spec.parameters + 1 and surplusChecker(spec.surplus) or nil
	end
	local wanted, convert = TYPES[parameter.type][1], TYPES[parameter.type][2]
	local subject, isOptional = spec.label .. " cannot take", parameter.isOptional
	return function(value)
		if value == nil and isOptional then
			return nil
		elseif position == 1 and calls.games[value] then
			error("call " .. spec.label .. " with a dot, not a colon", 0)
		end
		local converted = convert(value, subject)
		if converted ~= nil then
			return converted
		elseif position == 1 and spec.isMethod then
			error("call " .. spec.label .. " on " .. wanted .. " with a colon, not a dot", 0)
		end
		local hint = spec.isMethod and value == nil and position == 2 and ". Is there a dot in place of the colon?"
		error(
			spec.label
				.. ": '"
				.. parameter.name
				.. "' must be "
				.. wanted
				.. ", not "
				.. describe(value)
				.. (hint or ""),
			0
		)
	end
end

local function knownFor(parameter)
	return parameter and TYPES[parameter.type][3] or NONE
end

function calls.refuseWhileLoading(label)
	if context.loading > 0 then
		error(label .. " cannot be used while a file loads, since there is no game yet. Use it inside a hook", 0)
	end
end

---`mod` is the one whose bare names the function takes.
function calls.bind(spec, mod)
	local run, cost, needsGame, parameters = spec.run, spec.cost, spec.needsGame, spec.parameters
	local isSlow, changes, isGive = spec.isSlow, spec.changes, spec.label == "entity:give"
	local first, second, third = checker(spec, 1), checker(spec, 2), checker(spec, 3)
	local fourth, fifth, sixth = checker(spec, 4), checker(spec, 5), checker(spec, 6)
	local firsts, seconds, thirds = knownFor(parameters[1]), knownFor(parameters[2]), knownFor(parameters[3])
	return function(a, b, c, d, e, f)
		if needsGame and context.loading > 0 then
			calls.refuseWhileLoading(spec.label)
		end
		a = firsts[a] or first and first(a)
		b = seconds[b] or second and second(b)
		c = thirds[c] or third and third(c)
		local result, fault
		if fourth then
			d, e, f = fourth(d), fifth and fifth(e), sixth and sixth(f)
			charge(cost)
			result, fault = run(mod, a, b, c, d, e, f)
		else
			charge(cost)
			result, fault = run(mod, a, b, c)
		end
		if changes then
			context.area = nil
		end
		if fault then
			error(fault, 0)
		end
		result = result and revive(result)
		if isSlow then
			budget.checkTime()
		elseif isGive then
			context.given = result
		end
		return result
	end
end

local definitions = {} -- By kind, and then by full name.

---Read-only, and made once.
function calls.definition(kind, name)
	local known = definitions[kind] or {}
	if not known[name] then
		charge(0)
		local fields = host.definition(kind, name)
		if fields then
			definitions[kind], known[name] = known, proxies.readOnly(fields)
			parcels.learnName(known[name])
		end
	end
	return known[name]
end

---For a name that an object does not have: a sentence that offers the nearest one.
function calls.suggestion(key, owner)
	charge(1000)
	return type(key) == "string" and #key < 100 and utf8.len(key) and host.suggestion(key, owner) or ""
end

function calls.nameOf(key)
	return type(key) == "string" and "'" .. key .. "'" or "that is " .. describe(key)
end

return calls
