-- After a transaction, undoes and names whatever its hooks changed in Lua, where no save or undo would see it.

local proxies, snapshots = require("proxies"), require("snapshots")
local ofTables, ofFunctions, thawed = snapshots.ofTables, snapshots.ofFunctions, snapshots.thawed
local next, type, rawequal, rawset = next, type, rawequal, rawset
local getupvalue, getmetatable = debug.getupvalue, debug.getmetatable

local leaks = {
	namespaces = {}, -- As keys, the proxies that a loading file may write to: globals and libraries.
}

local watched, watchedCount, found = {}, 0, nil
local dropped -- As keys, the scratch tables that hooks have exchanged for empty ones.

-- The four bytes of Lua 5.4's SETUPVAL. They may turn up in a function by chance, which only costs time.
local ASSIGNMENT = string.pack("=I2", 1) == "\1\0" and "[\10\138]..\0" or ""
local assigners = setmetatable({}, { __mode = "k" })

---False if neither it nor a function inside it ever assigns to an upvalue, as most do not.
local function mayAssign(fn)
	if assigners[fn] == nil then
		assigners[fn] = string.find(string.dump(fn, true), ASSIGNMENT) ~= nil
	end
	return assigners[fn]
end

---Lists the upvalues that may change, and the unfrozen tables, that some values lead to.
local function survey(watch)
	local cells, tables, seen, waiting = {}, {}, {}, {}
	local function add(value)
		if not seen[value] and (ofTables[value] or ofFunctions[value] or leaks.namespaces[value]) then
			seen[value], waiting[#waiting + 1] = true, value
		end
	end
	add(watch.root)
	add(watch.globals)
	while #waiting > 0 do
		local value = table.remove(waiting)
		local snapshot = ofTables[value]
		if type(value) == "function" then
			for index, cell in next, ofFunctions[value] do
				local id = debug.upvalueid(value, index)
				if not seen[id] and mayAssign(value) then
					seen[id] = true
					cells[#cells + 1] = { fn = value, index = index, value = cell.value, home = cell.home }
				end
				add(cell.value)
			end
		else
			for key, element in next, snapshot and snapshot.contents or proxies.backings[value] do
				add(key)
				add(element)
			end
			if snapshot and not snapshot.frozenMeta then
				tables[#tables + 1] = value
				add(snapshot.meta)
			end
		end
	end
	watch.cells, watch.tables = cells, tables
end

---Notes that code may now reach what `watch.root` and `watch.globals` lead to.
function leaks.watch(watch)
	if not watch.isWatched then
		watched[watchedCount + 1] = watch
		watchedCount, watch.isWatched = watchedCount + 1, true
	end
end

local function report(home, key)
	local path = home.name
	while home.parent do
		home = home.parent
		path = home.name and home.name .. "." .. path or path
	end
	found = found or {}
	if #found < 100 then
		local field = type(key) == "string" and #key < 60 and string.match(key, "^[A-Za-z_][A-Za-z0-9_]*$") or ""
		found[#found + 1] = home.source .. "\t" .. string.gsub(path or "", "[^ -~]", "?") .. "\t" .. field
	end
end

-- No metamethod may run here, since nothing would stop it.
local function areBothNaN(one, other)
	return type(one) == "number" and one ~= one and type(other) == "number" and other ~= other
end

local function isOfThisMove(value)
	return type(value) == "table" and not ofTables[value] and not proxies.isProxy(value)
end

---In standard Lua the entry would go by itself, as a class's list of its instances does.
local function wouldBeCollected(snapshot, key, value)
	local mode = snapshots.modes[snapshot.meta]
	return type(mode) == "string"
		and snapshot.contents[key] == nil
		and (string.find(mode, "k") and isOfThisMove(key) or string.find(mode, "v") and isOfThisMove(value))
end

---`scratch = {}`, where that is how it began.
local function areBothEmpty(new, old)
	local snapshot = ofTables[old]
	return snapshot and snapshot.size == 0 and isOfThisMove(new) and next(new) == nil and not getmetatable(new)
end

---Returns whether it differs, whether that is worth a warning, and a key that differs.
local function compare(t, snapshot)
	local contents, size, isChanged = snapshot.contents, 0, false
	for key, value in next, t do
		if rawequal(value, contents[key]) or areBothNaN(value, contents[key]) then
			size = size + 1
		elseif key == "__index" and rawequal(value, t) and contents[key] == nil then
			isChanged = true -- The `self.__index = self` of a constructor, which runs again each time.
		elseif wouldBeCollected(snapshot, key, value) then
			isChanged = true
		else
			return true, true, key
		end
	end
	local isLeak = size ~= snapshot.size or not rawequal(getmetatable(t), snapshot.meta)
	return isChanged or isLeak, isLeak
end

local function restoreMetatable(t, meta)
	-- A `__gc` added since would take effect now.
	if meta then
		rawset(meta, "__gc", nil)
	end
	debug.setmetatable(t, meta)
end

local function restoreTable(t)
	local snapshot = ofTables[t]
	local isChanged, isLeak, key = compare(t, snapshot)
	-- A table that is still frozen was stopped in the middle of thawing.
	if isLeak and not proxies.backings[t] and not (dropped and dropped[t]) then
		report(snapshot.home, key)
	end
	if snapshot.frozenMeta then
		snapshots.freeze(t)
	elseif isChanged then
		for each in next, t do
			rawset(t, each, nil)
		end
		for each, value in next, snapshot.contents do
			rawset(t, each, value)
		end
		restoreMetatable(t, snapshot.meta)
	end
end

---Returns nil, or a line for each variable that had changed: source, name and field, between tabs.
function leaks.restore()
	found, dropped = nil, nil
	for at = 1, watchedCount do
		local watch = watched[at]
		watched[at], watch.isWatched = nil, false
		if not watch.cells then
			survey(watch)
		end
		local cells, tables = watch.cells, watch.tables
		for index = 1, #cells do
			local cell = cells[index]
			local _, value = getupvalue(cell.fn, cell.index)
			if not rawequal(value, cell.value) and not areBothNaN(value, cell.value) then
				debug.setupvalue(cell.fn, cell.index, cell.value)
				if areBothEmpty(value, cell.value) then
					dropped = dropped or {}
					dropped[cell.value] = true
				else
					report(cell.home)
				end
			end
		end
		for index = 1, #tables do
			restoreTable(tables[index])
		end
	end
	watchedCount = 0
	for at = #thawed, 1, -1 do
		restoreTable(thawed[at])
		thawed[at] = nil
	end
	return found and table.concat(found, "\n")
end

return leaks
