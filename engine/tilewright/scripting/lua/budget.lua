-- What one transaction may spend, and the stop that no script can catch.

local context, host = require("context"), require("host")
local sethook, getinfo, clock = debug.sethook, debug.getinfo, os.clock
local collectgarbage, error = collectgarbage, error

local INSTRUCTIONS, SECONDS, MEMORY_KB = host.instructions, host.seconds, host.memory // 1024
-- One instruction can copy or scan a whole string, so the more memory is in use, the more often the clock
-- is read, and once instructions have proved slow, they are counted in smaller batches.
local BATCH <const> = 100
local SHORT_INTERVAL, SLOW_SECONDS, QUICK_SECONDS = 12, 0.05, 0.0005
-- Lua counts the instructions of `tick` along with the script's. A test holds these two to the real numbers.
local TICK_COST <const> = 15
local CLOCK_COST <const> = 49
local INTERVAL <const> = BATCH + TICK_COST
local KB_BETWEEN_CLOCKS <const> = 16384
local CHARGE_BETWEEN_CLOCKS <const> = 4000
local RUNAWAY_DEPTH = 100000
-- A thread that waits for others uses no time of its own, but the wait must end too.
local PROCESS_SECONDS, UNCONFIRMED_SECONDS = 10, 0.05
-- On Windows the clock also runs while the machine stalls, which must not cost a player the turn.
local IS_WALL_CLOCK = package.config:sub(1, 1) == "\\"

local budget = {
	cause = nil, -- Why everything is being stopped: a message, or a Python exception.
	frames = "",
	STOPPED = "the script was stopped",
	OUT_OF_MEMORY = host.outOfMemory,
}

-- `nextClock` is never below 0, so one comparison finds that either the clock or the end has been reached.
local left, nextClock = INSTRUCTIONS, INSTRUCTIONS - CHARGE_BETWEEN_CLOCKS
local interval, kbToClock, limitKb = INTERVAL, KB_BETWEEN_CLOCKS, MEMORY_KB
local spent, lastClock, threadStart = 0, nil, nil
local baselineKb, scale, seconds = 0, 1, SECONDS
local tick

local function refuseModCode()
	if context.isModSource(getinfo(2, "S").source) then
		error(budget.STOPPED, 0)
	end
end

---From now on no instruction of a mod runs, not even in a `__close`.
function budget.halt(cause)
	if budget.cause == nil then
		sethook(refuseModCode, "", 1) -- First, or a tick could cut in.
		budget.cause, left = cause, -1
		budget.frames = context.frames()
	end
end

local function stop(cause)
	budget.halt(cause)
	error(budget.STOPPED, 0)
end
budget.stop = stop

---Before any stop: work on a large area has a larger budget.
local function extend()
	local granted, untimed = host.allowance()
	left = left + math.ceil((granted - scale) * INSTRUCTIONS)
	nextClock = math.max(0, left - CHARGE_BETWEEN_CLOCKS)
	scale, seconds, limitKb = granted, granted * SECONDS + untimed, baselineKb + granted ^ 0.5 * MEMORY_KB
end

---Endless recursion uses up time and memory together, and is named whichever runs out first.
local function stopFor(shortage)
	stop(getinfo(RUNAWAY_DEPTH, "l") and "stack overflow" or shortage)
end

local function isOutOfTime()
	return spent > seconds and (spent > seconds + PROCESS_SECONDS or host.threadTime() - threadStart > seconds)
end

local function checkClock()
	local now = clock()
	local elapsed = now - (lastClock or now)
	if interval == INTERVAL and elapsed > SLOW_SECONDS or interval ~= INTERVAL and elapsed < QUICK_SECONDS then
		interval = interval == INTERVAL and SHORT_INTERVAL or INTERVAL
		sethook(tick, "", interval)
	end
	spent, lastClock = spent + elapsed, now
	kbToClock = interval == INTERVAL and KB_BETWEEN_CLOCKS or 0
	nextClock = left > CHARGE_BETWEEN_CLOCKS and left - CHARGE_BETWEEN_CLOCKS or 0
	-- Lua's clock counts every thread, and Python's, which does not, is slow to reach.
	if spent > UNCONFIRMED_SECONDS and not threadStart then
		threadStart = host.threadTime() - (IS_WALL_CLOCK and UNCONFIRMED_SECONDS or spent)
	end
	if spent > seconds and isOutOfTime() then
		extend()
		if isOutOfTime() then
			stopFor(host.outOfTime)
		end
	end
end

local function checkMemory()
	extend()
	collectgarbage()
	if collectgarbage("count") > limitKb then
		stopFor(host.outOfMemory)
	end
end

local function checkAll()
	if left < 0 then
		if budget.cause == nil then
			extend()
		end
		if left < 0 then
			stop(host.outOfInstructions)
		end
	end
	if collectgarbage("count") > limitKb then
		checkMemory()
	end
	if left < nextClock then
		checkClock()
	end
end

---Every call into Python is charged first: the memory check leaves Python room to answer.
local function charge(instructions)
	left = left - instructions
	if left < nextClock or collectgarbage("count") > limitKb then
		checkAll()
	end
end
budget.charge = charge

function tick()
	local kb = collectgarbage("count")
	left, kbToClock = left - BATCH, kbToClock - kb
	if left < nextClock or kbToClock < 0 then
		left = left + (interval == INTERVAL and CLOCK_COST or BATCH - interval)
		checkClock()
		if left < 0 or kb > limitKb then
			checkAll()
		end
	end
end

---After work that may have been slow, whatever it was charged.
function budget.checkTime()
	charge(0)
	checkClock()
end

---A warning at the running line. It is free, so that a script which fitted the budget without it still does.
function budget.warn(message)
	charge(0)
	host.warn(message)
end

function budget.reserve(bytes)
	if bytes > host.memory then
		stop(host.outOfMemory)
	end
	charge(bytes // 16)
end

---The engine's own time between two hooks is not counted.
function budget.resume()
	left = left - BATCH
	lastClock = lastClock and clock()
	sethook(tick, "", interval)
end

function budget.pause()
	charge(0)
	if lastClock then
		checkClock()
	end
	sethook()
end

function budget.refill()
	left, nextClock = INSTRUCTIONS, INSTRUCTIONS - CHARGE_BETWEEN_CLOCKS
	interval, kbToClock, spent, lastClock, threadStart = INTERVAL, KB_BETWEEN_CLOCKS, 0, nil, nil
	scale, seconds, limitKb = 1, SECONDS, baselineKb + MEMORY_KB
end

---Ends a stop, once the outermost hook has failed.
function budget.recover()
	sethook()
	budget.cause, budget.frames = nil, ""
	budget.refill()
end

---What is in use now is not held against later scripts. Returns it in bytes.
function budget.rebase()
	collectgarbage()
	baselineKb = collectgarbage("count")
	limitKb = baselineKb + MEMORY_KB
	return baselineKb * 1024
end

return budget
