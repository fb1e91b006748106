-- Checks a script's value and flattens it for Python, as pairs of a tag and a payload.

local budget, host, proxies = require("budget"), require("host"), require("proxies")
local refs, slots, backings, describe = proxies.refs, proxies.slots, proxies.backings, proxies.describe
local next, type, error, mathType, tointeger = next, type, error, math.type, math.tointeger
local charge, utf8Length, huge = budget.charge, utf8.len, math.huge

local events, getmetatable = require("events"), debug.getmetatable

local SCALAR, THING, STATE, TABLE = 0, 1, 2, 3
local LONGEST_TEXT, LONGEST_KEY, DEEPEST = host.longestText, host.longestKey, host.deepest
local ENTRY_COST = 50

-- Names in scripts are few and come back every turn, so each is checked once. Small numbers need no check.
-- In both tables, each is its own key.
local MOST_KNOWN_TEXTS, LARGEST_KNOWN_INTEGER = 4000, 64
local knownTexts, knownIntegers, knownCount = {}, {}, 0
for number = -1, LARGEST_KNOWN_INTEGER do
	knownIntegers[number] = number
end

local names = {} -- By definition: the few of its fields that a text can use.

local parcels = { knownTexts = knownTexts, knownIntegers = knownIntegers }

function parcels.learnName(definition)
	names[definition] = definition.title
		and { title = definition.title, noun = definition.noun, adjective = definition.adjective }
end

---Given valid UTF-8, which it returns.
function parcels.learn(text)
	if #text <= ENTRY_COST and knownCount < MOST_KNOWN_TEXTS then
		knownTexts[text], knownCount = text, knownCount + 1
	end
	return text
end

local function checkText(text, longest, subject)
	if knownTexts[text] then
		return text
	elseif #text > longest then
		error(subject .. " text of " .. #text .. " bytes: the limit is " .. longest, 0)
	elseif not utf8Length(text) then
		error(subject .. " text that is not valid UTF-8. Was a character cut in half?", 0)
	elseif #text > ENTRY_COST then
		charge(#text)
	end
	return parcels.learn(text)
end

function parcels.text(text, subject)
	return checkText(text, LONGEST_TEXT, subject)
end

---`subject` begins a refusal: "state cannot hold".
local function checkKey(key, subject)
	if type(key) == "string" then
		return checkText(key, LONGEST_KEY, subject .. ", as a key,")
	end
	return mathType(key) and tointeger(key)
		or error(
			subject
				.. " "
				.. describe(key)
				.. " as a key: keys are text or whole numbers"
				.. (refs[key] and ". Use its id" or ""),
			0
		)
end
parcels.key = checkKey

local function checkScalar(value, subject)
	local kind = type(value)
	if kind == "string" then
		return checkText(value, LONGEST_TEXT, subject)
	elseif kind == "number" then
		if value ~= value or value == huge or value == -huge then
			error(subject .. " " .. (value ~= value and "NaN" or "infinity") .. ". Was there a division by 0?", 0)
		end
	elseif kind ~= "boolean" and kind ~= "nil" then
		error(subject .. " " .. describe(value) .. ": only booleans, numbers, text and tables of those", 0)
	end
	return value
end

-- By subject. Elsewhere a table is only read once.
local KEEPERS = { ["state cannot hold"] = "put in state", ["game.emit cannot take"] = "sent by game.emit" }

local function warnOfMetatable(meta, subject)
	if KEEPERS[subject] and next(backings[meta] or meta) ~= nil then
		budget.warn(
			"a table that is "
				.. KEEPERS[subject]
				.. " loses its metatable, and with it any methods and defaults. Keep plain values, and make the "
				.. "object from them where it is needed."
		)
	end
end

-- Entries are appended strictly in order, so that Python reads the list from the table's array part.
local function flatten(value, flat, open, depth, subject, allowsThings)
	local at = #flat
	if refs[value] then
		if not allowsThings then
			error(subject .. " " .. describe(value) .. ". Keep its id, and get it back with game.byId", 0)
		end
		flat[at + 1] = THING
		flat[at + 2] = refs[value]
	elseif slots[value] then
		flat[at + 1] = STATE
		flat[at + 2] = slots[value]
	elseif open[value] then
		error(subject .. " a table that contains itself", 0)
	elseif depth >= DEEPEST then
		error(subject .. " tables nested more than " .. DEEPEST .. " deep", 0)
	else
		local meta = getmetatable(value)
		if meta and not backings[value] and not events.isMeta[meta] then
			warnOfMetatable(meta, subject)
		end
		open[value] = true
		flat[at + 1] = TABLE
		flat[at + 2] = 0
		local count = 0
		for key, element in next, backings[value] or value do
			local last = #flat
			flat[last + 1] = knownTexts[key] or knownIntegers[key] or checkKey(key, subject)
			local isKnown = knownTexts[element] or knownIntegers[element]
			if isKnown or type(element) ~= "table" then
				flat[last + 2] = SCALAR
				flat[last + 3] = isKnown and element or checkScalar(element, subject)
			else
				local isNamed = names[element] and key ~= "values" and not KEEPERS[subject]
				flatten(isNamed and names[element] or element, flat, open, depth + 1, subject, allowsThings)
			end
			count = count + 1
		end
		charge(ENTRY_COST * (count + 1))
		flat[at + 2], open[value] = count, nil
	end
end

---A scalar stays as it is; anything else becomes a flat list.
function parcels.wrap(value, subject, allowsThings)
	if type(value) ~= "table" then
		return checkScalar(value, subject)
	end
	local flat = {}
	flatten(value, flat, {}, 0, subject, allowsThings)
	return flat
end

return parcels
