-- What Python calls. Anything that runs a mod's code returns FAILED or its result, and never raises on purpose.

local basics, budget, console, context = require("basics"), require("budget"), require("console"), require("context")
local handles, host, leaks, modules = require("handles"), require("host"), require("leaks"), require("modules")
local order, parcels, proxies, strings = require("order"), require("parcels"), require("proxies"), require("strings")
local eventMetas = require("events").metas
local revive, xpcall, type, sethook = proxies.revive, xpcall, type, debug.sethook

local FAILED = host.failed
local DEEPEST_INHERITANCE, DEEPEST_LOOK, SWEEP_ABOVE_KB = 20, 50, 8192

local main = { rebase = budget.rebase }

local function explain(problem)
	if type(problem) == "table" then
		local message = rawget(proxies.backings[problem] or problem, "message")
		problem = type(message) == "string" and message or problem
	end
	local kind = type(problem)
	if kind == "string" or kind == "userdata" then
		return problem
	end
	return kind == "number" and strings.tostring(problem)
		or "the script raised " .. proxies.describe(problem) .. " as an error"
end

local function onError(problem)
	budget.halt(explain(problem))
	return budget.STOPPED
end

local function perform(hook, isOutermost, count, a, b, c, d)
	local fn, answer = hook.root, nil
	if isOutermost then
		budget.resume()
		context.given = nil
	end
	if count == 0 then
		answer = fn()
	elseif count == 1 then
		answer = fn(revive(a))
	elseif count == 2 then
		local meta = hook.isListener and type(b) == "table" and eventMetas[a]
		b = revive(b)
		answer = fn(revive(a), meta and setmetatable(b, meta) or b)
	else
		answer = fn(revive(a), revive(b), revive(c), revive(d))
	end
	if answer and hook.subject then
		answer = parcels.wrap(answer, hook.subject, true)
	elseif answer then
		-- A hook that ends in `return entity:give(...)` has never meant true by it.
		answer = not rawequal(answer, context.given) or nil
	end
	if isOutermost then
		budget.pause()
	else
		budget.charge(200)
	end
	return answer
end

local function failed(problem)
	-- Running out of memory skips the handler.
	budget.halt(problem == "not enough memory" and budget.OUT_OF_MEMORY or explain(problem))
	return FAILED
end

function main.call(hook, isOutermost, count, a, b, c, d)
	local outerMod = context.mod
	context.mod, context.area = hook.mod, nil
	leaks.watch(hook)
	local succeeded, answer = xpcall(perform, onError, hook, isOutermost, count, a, b, c, d)
	context.mod = outerMod
	if succeeded then
		return answer
	end
	return failed(answer)
end

---The innermost line of a mod that is running: its source and number.
function main.position()
	for level = 2, DEEPEST_LOOK do
		local info = debug.getinfo(level, "Slf")
		if not info then
			break
		elseif context.isModSource(info.source) then
			return info.source, info.currentline
		elseif info.func == perform then
			-- A tail call has taken the hook's own frame.
			info = debug.getinfo(select(2, debug.getlocal(level, 1)).root, "S")
			return info.source, info.linedefined
		end
	end
	return "", 0
end

---Why the last call failed, and where. It ends the stop, so it is for the outermost call only.
function main.recover()
	sethook()
	local cause, frames = budget.cause, budget.frames
	budget.recover()
	modules.recover()
	return type(cause) == "string" and basics.printable(cause) or cause, basics.printable(frames)
end

function main.settle(hasFailed)
	hasFailed = hasFailed or budget.cause ~= nil
	if hasFailed then
		main.recover() -- Python may have been interrupted before it asked.
	end
	local leaked = leaks.restore()
	modules.settle(leaked or hasFailed)
	if hasFailed and collectgarbage("count") > SWEEP_ABOVE_KB then
		collectgarbage()
	end
	budget.refill()
	handles.forget()
	order.forget()
	strings.forget()
	return leaked and basics.printable(leaked)
end

local function newHook(mod, name, fn)
	local subject = string.find(name, "^get") and name .. " cannot return" or nil
	return {
		root = fn,
		globals = modules.environmentOf(mod),
		mod = mod,
		subject = subject,
		isListener = name == "onEvent",
	}
end

---A list of text, as one line for each; nil if it is anything else.
local function linesOf(value)
	local list, count = proxies.backings[value] or value, 0
	if type(list) ~= "table" then
		return nil
	end
	local lines = {}
	for _ in next, list do
		count = count + 1
		lines[count] = rawget(list, count)
		if type(lines[count]) ~= "string" or not utf8.len(lines[count]) then
			return nil
		end
	end
	return table.concat(lines, "\n")
end

local function describeKey(mod, file, name, value)
	local info = type(value) == "function" and debug.getinfo(value, "S")
	return {
		name = basics.printable(name),
		what = proxies.describe(value),
		lines = name == "onlyEvents" and linesOf(value) or nil,
		hook = info and newHook(mod, name, value) or nil,
		line = info and info.source == "@" .. file and info.linedefined or nil,
	}
end

local function inspect(mod, file, hookNames)
	budget.resume()
	local _, script = modules.load(file, (string.gsub(string.match(file, ":(.*)%.%a+$"), "/", ".")))
	local keys, values, layer = {}, {}, script
	for _ = 1, DEEPEST_INHERITANCE do
		if type(layer) ~= "table" then
			break
		end
		for name, value in next, proxies.backings[layer] or layer do
			if type(name) == "string" and values[name] == nil then
				values[name] = value
			end
		end
		local meta = debug.getmetatable(layer)
		layer = meta and rawget(meta, "__index")
	end
	if type(script) == "table" and type(layer) == "function" then
		for _, name in ipairs(hookNames) do
			-- A strict module raises for what it lacks.
			local isThere, value = basics.globals.pcall(function()
				return script[name]
			end)
			values[name] = isThere and value or nil
		end
	end
	for name, value in next, values do
		keys[#keys + 1] = value and describeKey(mod, file, name, value) or nil
	end
	budget.pause()
	return type(script) == "table" and keys or proxies.describe(script)
end

---Runs a script's file. Returns the keys of its table, or a description of what it returned instead.
function main.inspect(mod, file, hookNames)
	context.mod = mod
	budget.refill()
	local succeeded, keys = xpcall(inspect, onError, mod, file, hookNames)
	return succeeded and keys or failed(keys)
end

function main.syntaxError(file)
	local _, problem = modules.compile(host.source(file), file, {})
	return problem and basics.printable(problem)
end

function main.idReads()
	return proxies.idReads
end

function main.seal()
	modules.seal()
	strings.keepSerials()
	main.settle()
end

---Returns a hook, or a syntax error.
function main.snippet(mod, file, source)
	local fn, problem = console(mod, file, source)
	return fn and newHook(mod, "console", fn) or basics.printable(problem)
end

return main
