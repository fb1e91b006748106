-- A line typed into the console, as a function that says its results.

local basics, modules, order = require("basics"), require("modules"), require("order")
local proxies, strings = require("proxies"), require("strings")

local MOST_ENTRIES, DEEPEST = 40, 3

local function show(value, depth)
	if type(value) == "string" and depth > 0 then
		return string.format("%q", value)
	elseif type(value) ~= "table" or proxies.refs[value] then
		return strings.tostring(value)
	elseif depth == DEEPEST then
		return "{...}"
	end
	local parts = {}
	for key, element in order.pairs(value) do
		if #parts == MOST_ENTRIES then
			parts[#parts + 1] = "..."
			break
		end
		local label = type(key) == "string" and key .. " = " or "[" .. show(key, DEEPEST) .. "] = "
		parts[#parts + 1] = (key == #parts + 1 and "" or label) .. show(element, depth + 1)
	end
	return "{" .. table.concat(parts, ", ") .. "}"
end

---Returns the function, or nil and a syntax error.
return function(mod, file, source)
	local globals = modules.environmentOf(mod)
	local function say(...)
		local parts = { ... }
		for index = 1, select("#", ...) do
			parts[index] = show(parts[index], 0)
		end
		globals.game.say(basics.printable(table.concat(parts, "  ")))
	end
	local environment = setmetatable({ print = say }, { __index = globals, __newindex = globals })
	local chunk, problem = modules.compile("return " .. source, file, environment)
	if not chunk then
		chunk, problem = modules.compile(source, file, environment)
	end
	return chunk and function()
		local results = table.pack(chunk())
		if results.n > 0 then
			say(table.unpack(results, 1, results.n))
		end
	end,
		problem
end
