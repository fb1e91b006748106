-- Remembers what mods' files hold once they have loaded, so that `leaks` can put it back.
-- A plain table is frozen: emptied, and read through a metatable until its first write, so that data which
-- never changes costs nothing to watch. Metatables and tables that have one must stay whole, and are copied.

local context, proxies = require("context"), require("proxies")
local backings = proxies.backings
local next, type, rawset, getupvalue, getinfo = next, type, rawset, debug.getupvalue, debug.getinfo
local getmetatable, setmetatable, sub = debug.getmetatable, debug.setmetatable, string.sub

local LONGEST_PATH = 3

-- Not weak: the collector takes quadratic time over chains of weak keys, and cannot be interrupted.
local ofTables, ofFunctions, thawed, recent = {}, {}, {}, {}

local snapshots = {
	ofTables = ofTables, -- {contents, size, meta, home}, and for a plain table {length, frozenMeta}.
	ofFunctions = ofFunctions, -- For each upvalue, {value, home}.
	modes = setmetatable({}, { __mode = "k" }), -- By metatable: the `__mode` that was taken out of it.
	thawed = thawed, -- The plain tables written to in this transaction.
}

---Before anything writes to a table or sets its metatable. Returns whether it was frozen.
function snapshots.thaw(t)
	local snapshot = backings[t] and ofTables[t]
	if not snapshot then
		return false
	end
	thawed[#thawed + 1] = t
	for key, value in next, snapshot.contents do
		rawset(t, key, value)
	end
	setmetatable(t, nil)
	backings[t] = nil
	return true
end

local function writeFrozen(t, key, value)
	snapshots.thaw(t)
	t[key] = value
end

local function frozenLength(t)
	return ofTables[t].length
end

function snapshots.freeze(t)
	local snapshot = ofTables[t]
	snapshot.frozenMeta = snapshot.frozenMeta
		or { __index = snapshot.contents, __newindex = writeFrozen, __len = frozenLength }
	for key in next, t do
		rawset(t, key, nil)
	end
	setmetatable(t, snapshot.frozenMeta)
	backings[t] = snapshot.contents
end

local function takeTable(t, add, home)
	local contents, size, meta = {}, 0, getmetatable(t)
	local isPlain, depth = meta == nil, home.depth or 1
	for key, value in next, t do
		contents[key], size = value, size + 1
		local isNamed = type(key) == "string"
		isPlain = isPlain and not (isNamed and sub(key, 1, 2) == "__")
		add(key, home)
		local isOwnHome = isNamed and type(value) == "table" and #key < 60 and depth < LONGEST_PATH
		add(value, isOwnHome and { parent = home, name = key, depth = depth + 1 } or home)
	end
	add(meta, home)
	ofTables[t] = { contents = contents, size = size, meta = meta, home = home, length = isPlain and #t }
	if isPlain then
		snapshots.freeze(t)
	end
end

local function takeFunction(fn, add)
	local info, cells = getinfo(fn, "Su"), {}
	if not context.isModSource(info.source) then
		return
	end
	for index = 1, info.nups do
		local name, value = getupvalue(fn, index)
		local home, known = { source = info.source, name = name }, ofTables[value]
		cells[index] = { value = value, home = home }
		if known and not known.home.name then
			known.home.name = name -- What a file returns has no name until one of its functions uses it.
		end
		add(value, home)
	end
	ofFunctions[fn] = cells
end

---Takes in all that a value leads to. `home` says where it is kept: {source, name} or {parent, name}.
function snapshots.take(root, home)
	local waiting, homes, count, at = {}, {}, 0, 0
	local function add(value, itsHome)
		local kind = type(value)
		if kind == "function" or kind == "table" and not proxies.isProxy(value) then
			count = count + 1
			waiting[count], homes[count] = value, itsHome
		end
	end
	add(root, home)
	while at < count do
		at = at + 1
		local value = waiting[at]
		if not ofTables[value] and not ofFunctions[value] then
			recent[#recent + 1] = value
			local take = type(value) == "table" and takeTable or takeFunction
			take(value, add, homes[at])
		end
	end
end

---What has been taken in since the last call is kept for good, or else forgotten.
function snapshots.commit(isKept)
	for _, value in ipairs(isKept and {} or recent) do
		ofTables[value], ofFunctions[value], backings[value] = nil, nil, nil
	end
	recent = {}
end

return snapshots
