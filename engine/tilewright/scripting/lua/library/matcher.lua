-- Lua's patterns, matched in Lua, where the budget can interrupt them.

local budget = require("budget")
local byte, char, sub, find = string.byte, string.char, string.sub, string.find

local MOST_CAPTURES, POSITION = 32, -1

local matcher = {}

---Which bytes a class such as `%a` or `[^,]` takes. The real matcher is asked about each, once.
local function setOf(class)
	return setmetatable({}, {
		__index = function(set, code)
			budget.charge(#class // 4)
			set[code] = find(char(code), class) ~= nil
			return set[code]
		end,
	})
end

local function classEnd(pattern, at)
	local first = sub(pattern, at, at)
	if first == "%" then
		return at < #pattern and at + 1 or error("malformed pattern (ends with '%')", 0)
	elseif first ~= "[" then
		return at
	end
	at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
	repeat
		if at > #pattern then
			error("malformed pattern (missing ']')", 0)
		end
		at = at + (sub(pattern, at, at) == "%" and 2 or 1)
	until sub(pattern, at, at) == "]"
	return at
end

local function readItem(pattern, at)
	local first, second = sub(pattern, at, at), sub(pattern, at + 1, at + 1)
	if first == "(" then
		return { kind = second == ")" and "position" or "open" }, at + (second == ")" and 2 or 1)
	elseif first == ")" then
		return { kind = "close" }, at + 1
	elseif first == "$" and at == #pattern then
		return { kind = "end" }, at + 1
	elseif first == "%" and second == "b" then
		local open, close = byte(pattern, at + 2, at + 3)
		if not close then
			error("malformed pattern (missing arguments to '%b')", 0)
		end
		return { kind = "balance", open = open, close = close }, at + 4
	elseif first == "%" and second == "f" then
		if sub(pattern, at + 2, at + 2) ~= "[" then
			error("missing '[' after '%f' in pattern", 0)
		end
		local last = classEnd(pattern, at + 2)
		return { kind = "frontier", set = setOf(sub(pattern, at + 2, last)) }, last + 1
	elseif first == "%" and find(second, "%d") then
		return { kind = "again", capture = tonumber(second) }, at + 2
	end
	local last = classEnd(pattern, at)
	local class = sub(pattern, at, last)
	if last == at and class ~= "." and find(class, "%p") then
		class = "%" .. class
	end
	local repeats = string.match(sub(pattern, last + 1, last + 1), "[*+?-]")
	return { kind = repeats or "one", set = setOf(class) }, last + (repeats and 2 or 1)
end

---The items of a pattern without its anchor, with `captures`, their count.
function matcher.compile(pattern)
	local items, open, captures, at = {}, {}, 0, 1
	while at <= #pattern do
		local item
		item, at = readItem(pattern, at)
		if item.kind == "open" or item.kind == "position" then
			captures = captures < MOST_CAPTURES and captures + 1 or error("too many captures", 0)
			item.capture = captures
			open[#open + 1] = item.kind == "open" and captures or nil
		elseif item.kind == "close" then
			item.capture = table.remove(open) or error("invalid pattern capture", 0)
		elseif item.kind == "again" then
			local isClosed = item.capture >= 1 and item.capture <= captures
			for _, capture in ipairs(open) do
				isClosed = isClosed and capture ~= item.capture
			end
			if not isClosed then
				error("invalid capture index %" .. item.capture .. " in pattern", 0)
			end
		end
		items[#items + 1] = item
	end
	if #open > 0 then
		error("unfinished capture", 0)
	end
	items.captures = captures
	return items
end

local function skipBalanced(text, at, item)
	if byte(text, at) ~= item.open then
		return nil
	end
	local depth = 1
	for index = at + 1, #text do
		local code = byte(text, index)
		depth = depth + (code == item.close and -1 or code == item.open and 1 or 0)
		if depth == 0 then
			return index + 1
		end
	end
end

---Returns the position after a match of the items from `index` on, or nil.
local function matchFrom(text, at, items, index, starts, ends)
	local length = #text
	while at do
		local item = items[index]
		if not item then
			return at
		end
		local kind, set = item.kind, item.set
		index = index + 1
		if kind == "one" then
			at = at <= length and set[byte(text, at)] and at + 1
		elseif kind == "*" or kind == "+" or kind == "?" then
			local last, limit = at, kind == "?" and at < length and at or length
			while last <= limit and set[byte(text, last)] do
				last = last + 1
			end
			for from = last, kind == "+" and at + 1 or at, -1 do
				local after = matchFrom(text, from, items, index, starts, ends)
				if after then
					return after
				end
			end
			return nil
		elseif kind == "-" then
			local after = matchFrom(text, at, items, index, starts, ends)
			while not after and at <= length and set[byte(text, at)] do
				at = at + 1
				after = matchFrom(text, at, items, index, starts, ends)
			end
			return after
		elseif kind == "open" or kind == "position" then
			starts[item.capture], ends[item.capture] = at, POSITION
		elseif kind == "close" then
			ends[item.capture] = at - 1
		elseif kind == "end" then
			at = at > length and at
		elseif kind == "frontier" then
			at = not set[at > 1 and byte(text, at - 1) or 0] and set[byte(text, at) or 0] and at
		elseif kind == "balance" then
			at = skipBalanced(text, at, item)
		else
			local last = ends[item.capture]
			local earlier = last ~= POSITION and sub(text, starts[item.capture], last)
			at = earlier and sub(text, at, at + #earlier - 1) == earlier and at + #earlier
		end
	end
	return nil
end

---The first match that begins from `first` to `last` and does not end just before `notAfter`:
---its start, the position after it, and its captures.
function matcher.search(text, items, first, last, notAfter)
	local starts, ends = {}, {}
	for start = first, last do
		local after = matchFrom(text, start, items, 1, starts, ends)
		if after and after ~= notAfter then
			local captures = {}
			for index = 1, items.captures do
				captures[index] = ends[index] == POSITION and starts[index] or sub(text, starts[index], ends[index])
			end
			return start, after, captures
		end
	end
end

return matcher
