-- Remembers what mods' files hold once they have loaded, so that `leaks` can put it back.
-- A plain table is frozen: emptied, and read through a metatable until its first write, so that data which
-- never changes costs nothing to watch. Metatables and tables that have one must stay whole, and are copied.

local context, proxies = require("context"), require("proxies")
local backings = proxies.backings
local next, type, rawset, getupvalue, getinfo = next, type, rawset, debug.getupvalue, debug.getinfo
local getmetatable, setmetatable, sub = debug.getmetatable, debug.setmetatable, string.sub

local WEAK = { __mode = "k" }
local ofTables, ofFunctions, thawed = setmetatable({}, WEAK), setmetatable({}, WEAK), {}

local snapshots = {
	ofTables = ofTables, -- {contents, size, meta, home}, and for a plain table {length, frozenMeta}.
	ofFunctions = ofFunctions, -- For each upvalue, {value, home}.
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

local function takeTable(t, home, add)
	local contents, size, meta = {}, 0, getmetatable(t)
	local isPlain = meta == nil
	for key, value in next, t do
		contents[key], size = value, size + 1
		local isNamed = type(key) == "string"
		isPlain = isPlain and not (isNamed and sub(key, 1, 2) == "__")
		add(key, home)
		add(value, isNamed and type(value) == "table" and { parent = home, name = key } or home)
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
		if type(value) == "table" and not ofTables[value] then
			takeTable(value, homes[at], add)
		elseif type(value) == "function" and not ofFunctions[value] then
			takeFunction(value, add)
		end
	end
end

return snapshots
