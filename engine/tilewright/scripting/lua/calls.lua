-- Turns Python's description of an API function into a Lua function that checks its arguments' types.

local budget, context, host = require("budget"), require("context"), require("host")
local parcels, proxies = require("parcels"), require("proxies")
local refs, KINDS, answer, describe = proxies.refs, proxies.KINDS, proxies.answer, proxies.describe
local type, tointeger, charge = type, math.tointeger, budget.charge

local calls = {
	games = {}, -- Each mod's `game`, as keys.
}

local function thingOf(kind)
	return function(value)
		local ref = refs[value]
		return ref and (kind == nil or KINDS[ref & 7] == kind) and ref or nil
	end
end

-- What each type of parameter wants, and a conversion that gives nil for anything else.
local TYPES = {
	integer = {
		"a whole number",
		function(value)
			return type(value) == "number" and tointeger(value) or nil
		end,
	},
	text = {
		"text",
		function(value, subject)
			return type(value) == "string" and parcels.text(value, subject) or nil
		end,
	},
	value = {
		"given",
		function(value, subject)
			return parcels.wrap(value, subject, true)
		end,
	},
	thing = { "an area, a tile, an entity or an item", thingOf(nil) },
	area = { "an area", thingOf("area") },
	tile = { "a tile", thingOf("tile") },
	entity = { "an entity", thingOf("entity") },
	item = { "an item", thingOf("item") },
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

function calls.refuseWhileLoading(label)
	if context.loading > 0 then
		error(label .. " cannot be used while a file loads, since there is no game yet. Use it inside a hook", 0)
	end
end

---`mod` is the one whose bare names the function takes.
function calls.bind(spec, mod)
	local run, cost, needsGame, isGive = spec.run, spec.cost, spec.needsGame, spec.label == "entity:give"
	local first, second, third = checker(spec, 1), checker(spec, 2), checker(spec, 3)
	local fourth, fifth, sixth = checker(spec, 4), checker(spec, 5), checker(spec, 6)
	return function(a, b, c, d, e, f)
		if needsGame and context.loading > 0 then
			calls.refuseWhileLoading(spec.label)
		end
		a, b, c = first and first(a), second and second(b), third and third(c)
		local result
		if fourth then
			d, e, f = fourth(d), fifth and fifth(e), sixth and sixth(f)
			charge(cost)
			result = answer(run(mod, a, b, c, d, e, f))
		else
			charge(cost)
			result = answer(run(mod, a, b, c))
		end
		if spec.isSlow then
			budget.checkTime()
		elseif isGive then
			context.given = result
		end
		return result
	end
end

local definitions = {}

---Read-only, and made once.
function calls.definition(kind, name)
	local key = kind .. " " .. name
	if not definitions[key] then
		charge(0)
		local fields = host.definition(kind, name)
		definitions[key] = fields and proxies.readOnly(fields)
	end
	return definitions[key]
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
