-- Libraries name parts of `io`, `os` and so on as they load, often without ever using them.

local budget, context, host = require("budget"), require("context"), require("host")
local getinfo = debug.getinfo

local ABSENT = { coroutine = true, debug = true, io = true, os = true }

local standIns = { ABSENT = ABSENT }

local function zero()
	return 0
end

---The metatable of a mod's globals. A line that tests for one of these still finds nil.
standIns.globalsMeta = {
	__index = function(_, name)
		local info = ABSENT[name] and getinfo(2, "Sl")
		if not info or not context.isModSource(info.source) then
			return nil
		end
		budget.charge(1000)
		local use = host.useOfGlobal(string.sub(info.source, 2), info.currentline, name)
		if use == "seed" then
			return { time = zero, clock = zero } -- `math.randomseed` ignores it.
		end
		return use == "field" and info.what == "main" and context.loading > 0 and {} or nil
	end,
}

return standIns
