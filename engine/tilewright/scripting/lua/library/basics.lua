-- The globals and libraries that every mod starts with.

local budget, calls, context, host = require("budget"), require("calls"), require("context"), require("host")
local order, proxies, snapshots, strings =
	require("order"), require("proxies"), require("snapshots"), require("strings")
local events = require("events")
local slots, backings, isProxy = proxies.slots, proxies.backings, proxies.isProxy
local type, select, xpcall, error, rawget, rawset = type, select, xpcall, error, rawget, rawset
local getmetatable, setmetatable = getmetatable, setmetatable

local globals = {
	_VERSION = _VERSION,
	assert = assert,
	error = error,
	ipairs = ipairs,
	next = order.next,
	pairs = order.pairs,
	rawequal = rawequal,
	select = select,
	tonumber = tonumber,
	tostring = strings.tostring,
	type = type,
}

local basics = { globals = globals }
basics.libraries = { string = strings.library, table = require("tables"), utf8 = utf8, math = {} }

for name, standard in next, math do
	basics.libraries.math[name] = standard
end
basics.libraries.math.random = calls.bind(host.methods.math.random)
-- The game's seed is the only one.
basics.libraries.math.randomseed = function() end

---An error as a script may see it. It may not catch a Python exception, nor a full stack, on which the
---budget's own hook cannot run.
local function screen(problem)
	if type(problem) == "userdata" or type(problem) == "string" and string.find(problem, "stack overflow", 1, true) then
		budget.halt(problem)
	end
	if budget.cause ~= nil then
		return budget.STOPPED
	end
	return type(problem) == "string" and string.match(problem, "^%[sandbox%]:%d+: (.*)") or problem
end

local function passOn(succeeded, ...)
	if not succeeded then
		if budget.cause ~= nil or ... == "not enough memory" then
			budget.stop(budget.OUT_OF_MEMORY)
		end
		budget.charge(200)
	end
	return succeeded, ...
end

function globals.pcall(fn, ...)
	return passOn(xpcall(fn, screen, ...))
end

-- The handler runs once the stack has unwound: an error can come from inside the budget's hook, where
-- nothing is counted.
local function handle(handler, succeeded, ...)
	if succeeded then
		return true, ...
	end
	local _, handled = globals.pcall(handler, (...))
	return false, handled
end

function globals.xpcall(fn, handler, ...)
	if type(handler) ~= "function" then
		error("bad argument #2 to 'xpcall' (function expected, got " .. type(handler) .. ")", 0)
	end
	return handle(handler, globals.pcall(fn, ...))
end

function globals.getmetatable(value)
	if type(value) == "table" and not isProxy(value) then
		local meta = getmetatable(value)
		if not events.isMeta[meta] then
			return meta
		end
	end
	return nil
end

function globals.setmetatable(t, meta)
	if isProxy(t) and not snapshots.thaw(t) then
		local reason = slots[t] and "a state table cannot have a metatable, which no save could hold"
		error(reason or "cannot change a protected metatable", 0)
	elseif type(meta) == "table" then
		if rawget(meta, "__gc") ~= nil then
			error("__gc is not available: it would run at a different moment in every game", 0)
		end
		-- When a weak entry goes differs from run to run, so none does.
		if rawget(meta, "__mode") ~= nil and not snapshots.ofTables[meta] then
			snapshots.modes[meta] = rawget(meta, "__mode")
			rawset(meta, "__mode", nil)
		end
	end
	return (setmetatable(t, meta))
end

function globals.rawget(t, key)
	if slots[t] then
		return t[key]
	end
	return (rawget(backings[t] or t, key))
end

function globals.rawset(t, key, value)
	if isProxy(t) then
		t[key] = value
		return t
	end
	return (rawset(t, key, value))
end

function globals.rawlen(t)
	return isProxy(t) and #t or rawlen(t)
end

---What `print` makes of its arguments.
function basics.line(...)
	local parts = { ... }
	for index = 1, select("#", ...) do
		parts[index] = strings.tostring(parts[index])
	end
	return table.concat(parts, "\t")
end

---Any string, cut short and made fit for Python.
function basics.printable(text)
	text = string.sub(text, 1, host.longestMessage)
	local length, position = utf8.len(text)
	while not length do
		text = string.sub(text, 1, position - 1) .. "?" .. string.sub(text, position + 1)
		length, position = utf8.len(text, position)
	end
	return text
end

function globals.print(...)
	local text = basics.printable(basics.line(...))
	budget.charge(2000 + 10 * #text)
	host.log(context.modAt(2), text)
end

return basics
