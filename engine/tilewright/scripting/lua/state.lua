-- State tables. Their contents live in the world, on Python's side.

local budget, host, parcels, proxies = require("budget"), require("host"), require("parcels"), require("proxies")
local slots, answer, revive, charge, wrap = proxies.slots, proxies.answer, proxies.revive, budget.charge, parcels.wrap
local type, tointeger, utf8Length = type, math.tointeger, utf8.len
local knownTexts, knownIntegers = parcels.knownTexts, parcels.knownIntegers
local read, write = host.state.read, host.state.write

local READ_COST, WRITE_COST, SUBJECT = 60, 150, "state cannot hold"
local LONGEST_KEY = host.longestKey

local state = {
	ofMods = nil, -- The `game.state` of each mod that has asked for it in this transaction.
}
local meta = proxies.stateMeta

local function isKey(key)
	return type(key) == "string" and #key <= LONGEST_KEY and utf8Length(key) and parcels.learn(key)
end

function meta.__index(proxy, key)
	if not knownTexts[key] and not isKey(key) then
		key = type(key) == "number" and tointeger(key)
		if not key then
			return nil
		end
	end
	charge(READ_COST)
	local value = read(slots[proxy], key)
	return value and (knownIntegers[value] and value or revive(value))
end

---Copying one state table into another is work that only Python can count.
local function chargeCopy(entries, fault)
	if entries or fault then
		charge(answer(entries, fault) * READ_COST)
	end
end

function meta.__newindex(proxy, key, value)
	-- After `t.list = t.list or {}`, a copy would take the place of a table that the script may still hold.
	if slots[value] and proxy[key] == value then
		return
	end
	if not knownTexts[key] and not isKey(key) then
		key = parcels.key(key, SUBJECT)
	end
	if not knownTexts[value] and not knownIntegers[value] then
		value = wrap(value, SUBJECT)
	end
	charge(WRITE_COST)
	chargeCopy(write(slots[proxy], key, value))
end

function meta.__len(proxy)
	charge(READ_COST)
	return host.state.length(slots[proxy])
end

---A plain table with the same keys.
function state.keySet(proxy)
	charge(READ_COST)
	return host.state.keys(slots[proxy])
end

---`thing.state = value`, or without a ref, `game.state = value`.
function state.replace(ref, mod, value)
	if type(value) ~= "table" then
		error("state must be a table, not " .. proxies.describe(value) .. ". Use {} to empty it", 0)
	end
	value = wrap(value, SUBJECT)
	charge(WRITE_COST)
	state.ofMods = nil
	chargeCopy(host.state.replace(ref, mod, value))
end

---Moves elements without copying them, so that a script's hold on one of them stays good.
function state.shift(proxy, first, last, by)
	if first <= last then
		charge(WRITE_COST + (last - first) * 1.0 * READ_COST)
		answer(host.state.shift(slots[proxy], first, last, by))
	end
end

---Likewise. `order` gives, for each position, the one that its element comes from.
function state.reorder(proxy, order)
	charge(WRITE_COST + #order * READ_COST)
	answer(host.state.reorder(slots[proxy], order))
end

return state
