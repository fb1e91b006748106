-- The fields and methods of areas, tiles, entities and items.

local budget, calls, context, host = require("budget"), require("calls"), require("context"), require("host")
local proxies, state = require("proxies"), require("state")
local refs, revive, handleOf, charge = proxies.refs, proxies.revive, proxies.handleOf, budget.charge
local mathType, knownIntegers = math.type, require("parcels").knownIntegers

local READ_COST = 60
local INDEX_BITS = 32 -- A tile's id is its area's, followed by its index.

local handles = {}

-- What cannot change within a transaction, by ref: an entity's or item's type, an area's width and height.
local fixed

function handles.forget()
	fixed, state.ofMods, context.player, context.area = nil, nil, nil, nil
end

local function remember(key, read, ref)
	charge(READ_COST)
	local value = read(ref)
	fixed = fixed or {}
	fixed[key] = value
	return value
end

local function sizeOf(areaRef, ref)
	local size = fixed and fixed[areaRef] or remember(areaRef, host.areaSize, ref)
	return size >> 16, size & 0xffff
end

local function tileSquare(ref)
	local width, index = sizeOf(ref >> (INDEX_BITS + 3) << 3, ref), (ref >> 3) & 0xffffffff
	return index % width, index // width
end

local function gettersOf(kind)
	local getters = {}
	for name, read in next, host.fields[kind] do
		getters[name] = function(ref)
			charge(READ_COST)
			local value = read(ref)
			return value and (knownIntegers[value] or revive(value))
		end
	end
	function getters.id(ref)
		proxies.idReads = proxies.idReads + 1
		return ref >> 3
	end
	function getters.def(ref)
		local name = getters.type(ref)
		return name and calls.definition(kind, name)
	end
	if kind == "entity" or kind == "item" then
		local read = host.fields[kind].type
		function getters.type(ref)
			return fixed and fixed[ref] or remember(ref, read, ref)
		end
	end
	return getters
end

local getters = { area = gettersOf("area"), tile = gettersOf("tile"), item = gettersOf("item") }
getters.entity = gettersOf("entity")

function getters.entity.isPlayer(ref)
	return ref & 7 == proxies.PLAYER
end

function getters.tile.x(ref)
	return (tileSquare(ref))
end

function getters.tile.y(ref)
	local _, y = tileSquare(ref)
	return y
end

function getters.area.width(ref)
	return (sizeOf(ref, ref))
end

function getters.area.height(ref)
	local _, height = sizeOf(ref, ref)
	return height
end

local function isFieldOfAny(key)
	return getters.entity[key] or getters.tile[key] or getters.area[key] or getters.item[key]
end

---Searches call it for every square, so the usual case stays in Lua.
local function quickTileAt(checked)
	return function(area, x, y)
		local ref = refs[area]
		if not ref or ref & 7 ~= 0 or mathType(x) ~= "integer" or mathType(y) ~= "integer" then
			return checked(area, x, y)
		end
		local width, height = sizeOf(ref, ref)
		if x < 0 or y < 0 or x >= width or y >= height then
			return nil
		end
		return handleOf(ref << INDEX_BITS | (y * width + x) << 3 | proxies.TILE)
	end
end

local function furnish(meta, kind)
	local fields, specs, methods, methodsByMod = getters[kind], host.methods[kind], {}, {}

	local function findMethod(key, mod)
		local spec = specs[key]
		if not spec.takesNames then
			methods[key] = key == "tileAt" and quickTileAt(calls.bind(spec)) or calls.bind(spec)
			return methods[key]
		end
		local own = methodsByMod[mod] or {}
		methodsByMod[mod], own[key] = own, own[key] or calls.bind(spec, mod)
		return own[key]
	end

	function meta.__index(handle, key)
		local getter = fields[key]
		if getter then
			return getter(refs[handle])
		elseif methods[key] then
			return methods[key]
		elseif specs[key] then
			-- Asked here and not in the method, because a tail call would leave no trace of the caller.
			return findMethod(key, context.modAt(2))
		elseif isFieldOfAny(key) then
			return nil
		end
		local missing = " has no field or method " .. calls.nameOf(key) .. "."
		error(proxies.describe(handle) .. missing .. calls.suggestion(key, kind), 0)
	end

	function meta.__newindex(handle, key, value)
		if key == "state" then
			return value ~= handle.state and state.replace(refs[handle], nil, value)
		end
		local advice = host.advice[kind][key] or not fields[key] and "Keep your own values in its state"
		local refusal = "the field " .. calls.nameOf(key) .. " of " .. proxies.describe(handle) .. " cannot be set"
		error(advice and refusal .. ". " .. advice or refusal, 0)
	end

	function meta.__tostring(handle)
		local name = handle.type and " " .. handle.type or ""
		return kind .. name .. (kind == "tile" and " at " .. handle.x .. "," .. handle.y or " #" .. handle.id)
	end
end

for code = 0, 3 do
	furnish(proxies.handleMetas[code], proxies.KINDS[code])
end

return handles
