-- The `table` library: charged by size, with a stable sort, and at home with state tables.

local budget, proxies, state = require("budget"), require("proxies"), require("state")
local slots, charge, find = proxies.slots, budget.charge, string.find
local concat, move, unpack, select, type, tointeger =
	table.concat, table.move, table.unpack, select, type, math.tointeger

local tables = { pack = table.pack }

local function refuse(position, name, reason)
	error("bad argument #" .. position .. " to '" .. name .. "' (" .. reason .. ")", 0)
end

local function integer(value, position, name)
	return tointeger(value)
		or refuse(
			position,
			name,
			tonumber(value) and "number has no integer representation" or "number expected, got " .. type(value)
		)
end

-- Asked once: a `__len` might answer differently the next time.
local function lengthOf(t, name)
	if type(t) ~= "table" then
		refuse(1, name, "table expected, got " .. type(t))
	end
	return tointeger(#t) or error("object length is not an integer", 0)
end

-- In floats, which do not wrap around.
local function chargeRange(first, last)
	if last > first then
		charge((last + 0.0 - first) // 2)
	end
end

local function shift(t, first, last, by)
	if slots[t] then
		state.shift(t, first, last, by)
	elseif first <= last then
		chargeRange(first, last)
		move(t, first, last, first + by)
	end
end

function tables.insert(t, ...)
	local count, length = select("#", ...), lengthOf(t, "insert")
	if count == 1 then
		t[length + 1] = ...
		return
	elseif count ~= 2 then
		error("wrong number of arguments to 'insert'", 0)
	end
	local position, value = ...
	position = integer(position, 2, "insert")
	if position < 1 or position > length + 1 then
		refuse(2, "insert", "position out of bounds")
	end
	if slots[t] then
		-- Stored first, so that a value which state refuses leaves the list as it was.
		t[length + 1] = value
		local order = {}
		for index = 1, length + 1 do
			order[index] = index < position and index or index == position and length + 1 or index - 1
		end
		return state.reorder(t, order)
	end
	shift(t, position, length, 1)
	t[position] = value
end

function tables.remove(t, position)
	local length = lengthOf(t, "remove")
	position = position == nil and length or integer(position, 2, "remove")
	if position ~= length and (position < 1 or position > length + 1) then
		refuse(2, "remove", "position out of bounds")
	end
	local value = t[position]
	if position < length then
		shift(t, position + 1, length, -1)
		position = length
	end
	t[position] = nil
	return value
end

function tables.move(from, first, last, to, into)
	chargeRange(integer(first, 2, "move"), integer(last, 3, "move"))
	if into == nil then
		return (move(from, first, last, to))
	end
	return (move(from, first, last, to, into))
end

function tables.concat(t, separator, first, last)
	first = first == nil and 1 or integer(first, 3, "concat")
	last = last == nil and lengthOf(t, "concat") or integer(last, 4, "concat")
	chargeRange(first, last)
	local text = concat(t, separator, first, last)
	budget.reserve(#text)
	-- The processor and the C library each have their way to spell NaN.
	if find(text, "nan", 1, true) then
		local parts = {}
		for index = first, last do
			local part = t[index]
			parts[index - first + 1] = part ~= part and "nan" or part
		end
		return concat(parts, separator)
	end
	return text
end

function tables.unpack(t, first, last)
	first = first == nil and 1 or integer(first, 2, "unpack")
	last = last == nil and lengthOf(t, "unpack") or integer(last, 3, "unpack")
	chargeRange(first, last)
	return unpack(t, first, last)
end

local function ascending(one, other)
	return one < other
end

---A merge sort, since Lua's own picks pivots by the clock. Returns the sorted list, which may be another.
local function mergeSort(from, length, isBefore)
	local to, width = {}, 1
	while width < length do
		for first = 1, length, 2 * width do
			local left, right = first, first + width
			local leftEnd = right - 1 < length and right - 1 or length
			local rightEnd = leftEnd + width < length and leftEnd + width or length
			for at = first, rightEnd do
				if right <= rightEnd and (left > leftEnd or isBefore(from[right], from[left])) then
					to[at], right = from[right], right + 1
				else
					to[at], left = from[left], left + 1
				end
			end
		end
		from, to, width = to, from, 2 * width
	end
	return from
end

function tables.sort(t, isBefore)
	local length = lengthOf(t, "sort")
	if isBefore ~= nil and type(isBefore) ~= "function" then
		refuse(2, "sort", "function expected, got " .. type(isBefore))
	end
	isBefore = isBefore or ascending
	chargeRange(1, length)
	local values = move(t, 1, length, 1, {})
	if not slots[t] then
		move(mergeSort(values, length, isBefore), 1, length, 1, t)
		return
	end
	local order = {}
	for index = 1, length do
		order[index] = index
	end
	order = mergeSort(order, length, function(one, other)
		return isBefore(values[one], values[other])
	end)
	state.reorder(t, order)
end

return tables
