-- `pairs` and `next` in an order that is the same in every process:
-- numbers from 1 up, lower numbers, text, false, true, things by id, then other tables by what they hold.

local budget, proxies, state = require("budget"), require("proxies"), require("state")
local refs, slots, backings, charge = proxies.refs, proxies.slots, proxies.backings, budget.charge
local next, type, rawget, rawequal, getmetatable = next, type, rawget, rawequal, debug.getmetatable
local sort, move, concat, format = table.sort, table.move, table.concat, string.format

local SORT_COST, LONG_TEXT = 12, 200

local order = {}

local function contentsOf(t)
	return slots[t] and state.keySet(t) or backings[t] or t
end

local function outline(value)
	local kind = type(value)
	if refs[value] or slots[value] then
		proxies.idReads = proxies.idReads + 1
		return format("%s%020d", refs[value] and "a" or "b", refs[value] or slots[value])
	elseif kind == "function" then
		local info = debug.getinfo(value, "S")
		return format("f%s%09d", info.source, info.linedefined)
	end
	return kind == "table" and kind or format("%q", value)
end

---Addresses differ between runs, so a table that is a key is placed by its fields and by its value.
local function signature(key, value)
	if type(key) == "boolean" then
		return key and "1" or "0"
	elseif refs[key] or slots[key] or type(key) == "function" then
		return outline(key) .. outline(value)
	end
	local parts = {}
	for name, field in next, backings[key] or key do
		parts[#parts + 1] = outline(name) .. "=" .. outline(field)
	end
	sort(parts)
	return "t" .. concat(parts, ",") .. outline(value)
end

local function compare(one, other)
	return one < other
end

local function append(keys, more, comparison)
	if more then
		charge(#more * SORT_COST)
		sort(more, comparison)
		move(more, 1, #more, #keys + 1, keys)
	end
end

local function sortedKeys(contents, extra)
	local keys, count, isSorted, low, texts, others, signatures, slowly = {}, 0, true, nil, nil, nil, nil, nil
	local key, value = extra, nil
	if extra == nil then
		key, value = next(contents)
	end
	while key ~= nil do
		local kind = type(key)
		if kind == "string" then
			texts = texts or {}
			texts[#texts + 1] = key
			-- A comparison in Lua lets the budget interrupt the sort.
			slowly = slowly or #key > LONG_TEXT and compare or nil
		elseif kind ~= "number" then
			others, signatures = others or {}, signatures or {}
			others[#others + 1], signatures[key] = key, signature(key, value)
		elseif key >= 1 then
			count = count + 1
			keys[count], isSorted = key, isSorted and key == count
		else
			low = low or {}
			low[#low + 1] = key
		end
		if extra == nil then
			key, value = next(contents, key)
		else
			extra, key, value = nil, next(contents)
		end
	end
	if not isSorted then
		charge(count * SORT_COST)
		sort(keys)
	end
	append(keys, low)
	append(keys, texts, slowly)
	append(keys, others, others and function(one, other)
		return signatures[one] < signatures[other]
	end)
	return keys
end

local function valueAt(t, key)
	if slots[t] then
		return t[key]
	end
	return rawget(backings[t] or t, key)
end

local function checkTable(t, name)
	if type(t) ~= "table" then
		error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(t) .. ")", 0)
	end
end

-- For each table that `next` is walking: its keys, and their positions.
local walks

function order.forget()
	walks = nil
end

---Nil if the table has rarer kinds of key too.
local function lowestKey(contents)
	local number, text
	for key in next, contents do
		local kind = type(key)
		if kind == "string" then
			text = text and text < key and text or key
		elseif kind == "number" and key >= 1 then
			number = number and number < key and number or key
		else
			return nil
		end
	end
	return number or text
end

local function covers(walk, t)
	for key in next, contentsOf(t) do
		if not walk.positions[key] then
			return false
		end
	end
	return true
end

---An order is kept for as long as it has every key, so that keys can be cleared along the way.
local function walkOf(t, key)
	walks = walks or {}
	local walk = walks[t]
	if not walk or key ~= nil and not walk.positions[key] or walk.isInDoubt and not covers(walk, t) then
		local cleared = nil
		if key ~= nil and valueAt(t, key) == nil then
			cleared = key
		end
		walk = { keys = sortedKeys(contentsOf(t), cleared), positions = {} }
		for position, each in next, walk.keys do
			walk.positions[each] = position
		end
	end
	walks[t], walk.isInDoubt = walk, false
	return walk
end

function order.next(t, key)
	checkTable(t, "next")
	if key == nil then
		if walks and walks[t] then
			walks[t].isInDoubt = true
		end
		local contents = valueAt(t, 1) == nil and contentsOf(t)
		local first = not contents and 1 or lowestKey(contents)
		if first then
			return first, valueAt(t, first)
		elseif next(contents) == nil then
			return nil
		end
	end
	local walk = walkOf(t, key)
	for position = (walk.positions[key] or 0) + 1, #walk.keys do
		local value = valueAt(t, walk.keys[position])
		if value ~= nil then
			return walk.keys[position], value
		end
	end
	return nil
end

function order.pairs(t)
	checkTable(t, "pairs")
	local meta = getmetatable(t)
	local custom = meta and rawget(meta, "__pairs")
	if custom then
		local step, subject, first = custom(t)
		return step, subject, first
	end
	local keys, position = sortedKeys(contentsOf(t)), 0
	local isPlain = not meta
	return function(_, previous)
		if not rawequal(previous, keys[position]) then
			return order.next(t, previous)
		end
		while true do
			position = position + 1
			local key = keys[position]
			if key == nil then
				return nil
			end
			local value = isPlain and rawget(t, key) or valueAt(t, key)
			if value ~= nil then
				return key, value
			end
		end
	end,
		t,
		nil
end

return order
