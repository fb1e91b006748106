-- The `string` library and `tostring`, without addresses.

local budget, patterns = require("budget"), require("patterns")
local rep, format, find, gsub, sub = string.rep, string.format, string.find, string.gsub, string.sub
local match = string.match
local type, select, tostring, rawget, getmetatable = type, select, tostring, rawget, debug.getmetatable

local strings = { library = {} }
local library = strings.library

for name, standard in next, string do
	library[name] = patterns[name] or standard
end
library.dump = nil

-- Tables and functions are numbered as they are first shown. Numbers given while mods load are kept.
local lasting, lastingCount = setmetatable({}, { __mode = "k" }), 0
local serials, serialCount = lasting, 0

function strings.keepSerials()
	lastingCount, serials = serialCount, nil
end

function strings.forget()
	serials, serialCount = nil, lastingCount
end

local function addressOf(value)
	serials = serials or setmetatable({}, { __mode = "k" })
	local serial = lasting[value] or serials[value]
	if not serial then
		serialCount = serialCount + 1
		serial, serials[value] = serialCount, serialCount
	end
	return format("0x%08x", serial)
end

local function show(...)
	local value = ...
	local kind = type(value)
	if kind == "number" and value ~= value then
		return "nan" -- Its sign depends on the processor.
	elseif kind ~= "table" and kind ~= "function" then
		return (tostring(...))
	end
	local meta = getmetatable(value)
	if meta and rawget(meta, "__tostring") ~= nil then
		return (tostring(value))
	end
	local name = meta and rawget(meta, "__name")
	return (type(name) == "string" and name or kind) .. ": " .. addressOf(value)
end
strings.tostring = show

function library.format(template, ...)
	local count, isPlain = select("#", ...), type(template) ~= "string" or not find(template, "%%[-%d]*p")
	local values = { ... }
	for index = 1, count do
		local kind = type(values[index])
		isPlain = isPlain and kind ~= "table" and kind ~= "function" and values[index] == values[index]
	end
	if isPlain or type(template) ~= "string" then
		return (format(template, ...))
	end
	local index = 0
	template = gsub(template, "%%[-+ #.%d]*.?", function(directive)
		local letter = sub(directive, -1)
		index = index + (letter == "%" and 0 or 1)
		local value = values[index]
		local kind = type(value)
		if letter == "p" then
			values[index] = (kind == "table" or kind == "function" or kind == "string") and addressOf(value) or "(null)"
			return sub(directive, 1, -2) .. "s"
		elseif letter == "s" and (kind == "table" or kind == "function") then
			values[index] = show(value)
		elseif value ~= value and find(letter, "[saAeEfgG]") then
			values[index] = find(letter, "%u") and "NAN" or "nan"
			return "%" .. (find(directive, "-", 1, true) and "-" or "") .. match(directive, "^%%[-+ #0]*(%d*)") .. "s"
		end
	end)
	return (format(template, table.unpack(values, 1, count)))
end

function library.rep(text, count, separator)
	text = text ~= text and "nan" or text
	local times = math.tointeger(count)
	if times and times > 0 and (type(text) == "string" or type(text) == "number") then
		local size = #(text .. "") + (separator and #show(separator) or 0)
		if size == 0 then
			return ""
		end
		budget.reserve(size * 1.0 * times)
		budget.charge(times // 4)
	end
	return (rep(text, count, separator))
end

return strings
