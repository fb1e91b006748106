-- The empty tables that stand for things, state and read-only data, and how Python's values become them.
-- A handle is only a number, and means something only in the running transaction, so it holds no game.

local byte, unpack, next, type, setmetatable = string.byte, string.unpack, next, type, setmetatable

local refs, slots = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })
local handles, states = setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "v" })
local revived = setmetatable({}, { __mode = "v" }) -- By the text that Python sent.
local backings = {}
local entityMeta = {}
local handleMetas, stateMeta = { [0] = {}, {}, {}, entityMeta, entityMeta }, {}

local proxies = {
	KINDS = { [0] = "area", "tile", "item", "entity", "entity" }, -- By a ref's lowest three bits.
	TILE = 1,
	PLAYER = 4,
	idReads = 0, -- How often a script has learnt an id, or the order of ids.
	refs = refs, -- By handle.
	slots = slots, -- By state table.
	backings = backings, -- By any other proxy: the table that holds its contents.
	handleMetas = handleMetas,
	stateMeta = stateMeta,
}

local function handleOf(ref)
	local handle = handles[ref]
	if not handle then
		handle = setmetatable({}, handleMetas[ref & 7])
		refs[handle], handles[ref] = ref, handle
	end
	return handle
end
proxies.handleOf = handleOf

local function stateOf(slot)
	local state = states[slot]
	if not state then
		state = setmetatable({}, stateMeta)
		slots[state], states[slot] = slot, state
	end
	return state
end

-- Python sends a thing or a state table as a number behind a byte that UTF-8 never has.
local STAND_INS = { [255] = handleOf, [254] = stateOf }

local function revive(value)
	local proxy = revived[value]
	if proxy then
		return proxy
	end
	local kind = type(value)
	if kind == "string" then
		local standIn = STAND_INS[byte(value)]
		if standIn then
			proxy = standIn((unpack("<i8", value, 2)))
			revived[value] = proxy
			return proxy
		end
	elseif kind == "table" then
		for key, element in next, value do
			value[key] = revived[element] or revive(element)
		end
	end
	return value
end
proxies.revive = revive

---What a call into Python returned: a value, or nil and what the script did wrong.
function proxies.answer(value, fault)
	if fault then
		error(fault, 0)
	end
	return revive(value)
end

local function lengthOfBacking(proxy)
	return #backings[proxy]
end

---A table that reads as `contents` and hands every write to `write`.
function proxies.guard(contents, write)
	local proxy = setmetatable({}, { __index = contents, __newindex = write, __len = lengthOfBacking })
	backings[proxy] = contents
	return proxy
end

local function refuseWrite()
	error("a definition is read-only. Keep what changes in a state table", 0)
end

function proxies.readOnly(contents)
	for key, value in next, contents do
		if type(value) == "table" then
			contents[key] = proxies.readOnly(value)
		end
	end
	return proxies.guard(contents, refuseWrite)
end

function proxies.isProxy(value)
	return (refs[value] or slots[value] or backings[value]) ~= nil
end

---For messages: "a tile", "nil", "the number 1.5".
function proxies.describe(value)
	local kind = refs[value] and proxies.KINDS[refs[value] & 7] or type(value)
	if kind == "nil" or kind == "boolean" then
		return tostring(value)
	elseif kind == "number" then
		return value ~= value and "NaN" or "the number " .. value
	elseif kind == "string" then
		return #value <= 40 and utf8.len(value) and "the text '" .. value .. "'" or "text"
	end
	return (string.find(kind, "^[aei]") and "an " or "a ") .. kind
end

return proxies
