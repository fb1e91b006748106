-- The data of the engine's events, which notices a read of a field that it lacks.

local budget, host = require("budget"), require("host")

local LONGEST_FIELD, MOST_KEPT = 100, 200

local events = {
	metas = {}, -- By the event's name.
	isMeta = {},
}

for _, name in next, host.events do
	local faults, count = {}, 0
	local meta = {}
	function meta.__index(_, key)
		if faults[key] == nil and count < MOST_KEPT and type(key) == "string" and #key < LONGEST_FIELD then
			budget.charge(0)
			faults[key], count = utf8.len(key) and host.eventFieldFault(name, key) or false, count + 1
		end
		if faults[key] then
			budget.warn(faults[key])
		end
	end
	events.metas[name], events.isMeta[meta] = meta, true
end

return events
