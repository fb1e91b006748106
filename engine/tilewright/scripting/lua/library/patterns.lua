-- `find`, `match`, `gmatch` and `gsub`. Nothing can interrupt Lua's own matcher, so it gets only the
-- searches whose worst case is short.

local budget, matcher = require("budget"), require("matcher")
local byte, sub, find, match, gmatch, gsub =
	string.byte, string.sub, string.find, string.match, string.gmatch, string.gsub
local type, tointeger, unpack, concat = type, math.tointeger, table.unpack, table.concat

local MOST_STEPS, UNTIMED_STEPS = 2e7, 2e4
local MOST_KEPT, LONGEST_KEPT = 200, 200
local CARET = byte("^")

local patterns = {}
local kept, keptCount = {}, 0

---The compiled pattern, with how many of its items can each take any length, and how many are optional.
local function study(pattern)
	local items = kept[pattern]
	if items then
		return items
	end
	items = matcher.compile(pattern)
	items.loops, items.options = 0, 0
	local canFailLater = false
	for index = #items, 1, -1 do
		local kind = items[index].kind
		local repeats = kind == "*" or kind == "+" or kind == "-"
		if repeats and canFailLater or kind == "balance" or kind == "again" then
			items.loops = items.loops + 1
		elseif kind == "?" and canFailLater then
			items.options = items.options + 1
		end
		canFailLater = canFailLater or not (find(kind, "^[*?-]") or items[index].capture and kind ~= "again")
	end
	if #pattern <= LONGEST_KEPT then
		if keptCount == MOST_KEPT then
			kept, keptCount = {}, 0
		end
		kept[pattern], keptCount = items, keptCount + 1
	end
	return items
end

local function isQuick(steps)
	if steps > UNTIMED_STEPS and steps <= MOST_STEPS then
		budget.checkTime()
	end
	return steps <= MOST_STEPS
end

local function asText(value)
	return type(value) == "string" and value or type(value) == "number" and value .. "" or nil
end

local function startOf(text, init)
	init = tointeger(init or 1) or 1
	return init > 0 and init or init < 0 and init >= -#text and #text + init + 1 or 1
end

---Nil if Lua's own matcher is to do the search or refuse the arguments; else what ours needs.
local function plan(text, pattern, init, mayAnchor)
	text, pattern = asText(text), asText(pattern)
	if not text or not pattern or init and not tointeger(init) then
		return nil
	end
	local first, isAnchored = startOf(text, init), mayAnchor and byte(pattern) == CARET
	local items, span = study(isAnchored and sub(pattern, 2) or pattern), #text - first + 2.0
	local tries = span ^ (items.loops + (isAnchored and 0 or 1)) * 2 ^ items.options
	if span < 1 or isQuick((tries + span) * #pattern) then
		return nil
	end
	return items, text, first, isAnchored and first or #text + 1
end

local function findPlain(text, needle, init)
	local haystack, sought = asText(text), asText(needle)
	if not haystack or not sought or #sought <= 16 or isQuick(#haystack * (#sought / 16)) then
		return find(text, needle, init, true)
	end
	local head, start = sub(sought, 1, 16), init
	while true do
		start = find(haystack, head, start, true)
		budget.reserve(#sought)
		if not start then
			return nil
		elseif sub(haystack, start, start + #sought - 1) == sought then
			return start, start + #sought - 1
		end
		start = start + 1
	end
end

function patterns.find(text, pattern, init, isPlain)
	if isPlain or type(pattern) == "string" and not find(pattern, "[%^$*+?.(%[%%-]") then
		return findPlain(text, pattern, init)
	end
	local items, subject, first, last = plan(text, pattern, init, true)
	if not items then
		return find(text, pattern, init)
	end
	local start, after, captures = matcher.search(subject, items, first, last)
	if not start then
		return nil
	end
	return start, after - 1, unpack(captures)
end

local function results(text, start, after, captures)
	if not start then
		return nil
	elseif #captures == 0 then
		return sub(text, start, after - 1)
	end
	return unpack(captures)
end

function patterns.match(text, pattern, init)
	local items, subject, first, last = plan(text, pattern, init, true)
	if not items then
		return match(text, pattern, init)
	end
	return results(subject, matcher.search(subject, items, first, last))
end

function patterns.gmatch(text, pattern, init)
	local items, subject, first, last = plan(text, pattern, init, false)
	if not items then
		local step = gmatch(text, pattern, init)
		-- A search that has failed is made again on every call.
		return function()
			budget.charge(20)
			return step()
		end
	end
	local previous
	return function()
		local start, after, captures = matcher.search(subject, items, previous or first, last, previous)
		previous = after or previous
		return results(subject, start, after, captures)
	end
end

local function expand(template, whole, captures)
	local pieces, at = {}, 1
	for position, code in gmatch(template, "()%%(.?)") do
		local index = find(code, "%d") and tonumber(code)
		local piece = code == "%" and code or (index == 0 or index == 1 and #captures == 0) and whole or captures[index]
		if not piece then
			local fault = index and "invalid capture index %" .. index or "invalid use of '%'"
			error(fault .. " in replacement string", 0)
		end
		pieces[#pieces + 1], at = sub(template, at, position - 1) .. piece, position + 2
	end
	return concat(pieces) .. sub(template, at)
end

local function replacementFor(replacement, whole, captures)
	if asText(replacement) then
		return expand(asText(replacement), whole, captures)
	end
	local value
	if type(replacement) == "table" then
		value = replacement[captures[1] or whole]
	else
		value = replacement(captures[1] or whole, unpack(captures, 2))
	end
	return not value and whole or asText(value) or error("invalid replacement value (a " .. type(value) .. ")", 0)
end

function patterns.gsub(text, pattern, replacement, most)
	local items, subject, _, last = plan(text, pattern, nil, true)
	local template = asText(replacement)
	local isValid = template or type(replacement) == "table" or type(replacement) == "function"
	if not isValid or most and not tointeger(most) then
		return gsub(text, pattern, replacement, most)
	end
	-- A long template is read again for each match, even if it adds nothing to the result.
	if not items and template and asText(text) and not isQuick((#asText(text) + 1.0) * #template) then
		items, subject, _, last = study((gsub(pattern, "^^", ""))), asText(text), 1, #asText(text) + 1
		last = byte(pattern) == CARET and 1 or last
	end
	if not items then
		return gsub(text, pattern, replacement, most)
	end
	local pieces, count, previous = {}, 0, nil
	while count < (tointeger(most or math.maxinteger)) do
		local start, after, captures = matcher.search(subject, items, previous or 1, last, previous)
		if not start then
			break
		end
		pieces[#pieces + 1] = sub(subject, previous or 1, start - 1)
		pieces[#pieces + 1] = replacementFor(replacement, sub(subject, start, after - 1), captures)
		count, previous = count + 1, after
	end
	return concat(pieces) .. sub(subject, previous or 1), count
end

return patterns
