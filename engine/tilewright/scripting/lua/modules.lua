-- Each mod's globals, and the loading of its files.

local basics, budget, context = require("basics"), require("budget"), require("context")
local host, leaks, proxies, snapshots = require("host"), require("leaks"), require("proxies"), require("snapshots")
local newGame, parcels, strings = require("game"), require("parcels"), require("strings")
local standIns = require("stand_ins")
local backings = proxies.backings

local modules = {}
local environments, registries = {}, {} -- By mod: its globals, and what it has put in `package.loaded`.
local loaded, underway = {}, {} -- By `mod:path`.
local assignments = {} -- What loading files have written to globals and libraries, with the old values.
local loadedLate = {} -- The files that hooks have loaded in this transaction.
local requiredHere -- By name: what the innermost file that is loading has required.
local isSealed = false

local function newNamespace(prefix, defaults)
	local contents = {}
	for name, value in next, defaults do
		contents[name] = value
	end
	local namespace = proxies.guard(contents, function(_, key, value)
		local name = prefix .. strings.tostring(key)
		if context.loading == 0 then
			error(
				"a hook cannot write the global '"
					.. name
					.. "'. Declare it with 'local', or to keep it, use game.state",
				0
			)
		end
		assignments[#assignments + 1] = {
			contents = contents,
			key = key,
			old = rawget(contents, key),
			home = { source = context.file, name = name },
		}
		contents[key] = value
	end)
	leaks.namespaces[namespace] = true
	return namespace, contents
end

---Gives a mod `package` and `require`.
local function addRequire(mod, globals)
	local library, settings = newNamespace("package.", { path = "?.lua;?/init.lua", config = "/\n;\n?\n!\n-\n" })
	local registered, preloads, files = nil, nil, {}
	settings.loaded, registered = newNamespace("package.loaded.", {})
	settings.preload, preloads = newNamespace("package.preload.", {})
	globals.package, registries[mod] = library, registered

	-- Required files show there too. Those of hooks depend on earlier games, so only their requirer sees them.
	local shown = { _G = globals._G, package = library }
	for name in next, basics.libraries do
		shown[name] = globals[name]
	end
	setmetatable(registered, {
		__index = function(_, name)
			return shown[name] or requiredHere and requiredHere[name]
		end,
	})

	local function withoutFile(name, fault, isAtTop)
		if preloads[name] then
			local value = preloads[name](name)
			if context.loading > 0 and value ~= nil then
				library.loaded[name] = value
			end
			return value or registered[name] or true
		end
		return shown[name] or isAtTop and standIns.ABSENT[name] and {} or error(fault, 0)
	end

	function globals.require(name)
		if type(name) ~= "string" then
			error("require needs a name such as 'lib.x', not " .. proxies.describe(name), 0)
		elseif rawget(registered, name) and not loaded[files[name]] then
			return registered[name]
		elseif not files[name] then
			local path = type(settings.path) == "string" and settings.path or ""
			budget.charge(1000)
			local file, fault =
				host.findModule(mod, parcels.text(name, "require cannot take"), parcels.text(path, "package.path is"))
			if not file then
				return withoutFile(name, fault, context.loading > 0 and debug.getinfo(2, "S").what == "main")
			end
			files[name] = file
		end
		local value = modules.load(files[name], name)
		if not isSealed then
			shown[name] = value
		elseif requiredHere then
			requiredHere[name] = value
		end
		return value
	end
end

function modules.environmentOf(mod)
	if environments[mod] then
		return environments[mod]
	end
	local environment, globals = newNamespace("", basics.globals)
	for name, library in next, basics.libraries do
		globals[name] = newNamespace(name .. ".", library)
	end
	globals._G, globals.game = environment, newGame(mod)
	addRequire(mod, globals)
	setmetatable(globals, standIns.globalsMeta)
	environments[mod] = environment
	return environment
end

-- Methods of strings come from the sandbox's library, or else from what the calling mod has added to its own.
local methods = {}
for name, method in next, strings.library do
	methods[name] = method
end
getmetatable("").__index = setmetatable(methods, {
	__index = function(_, name)
		local library = backings[backings[modules.environmentOf(context.modAt(2))].string]
		return library and library[name]
	end,
})

function modules.compile(source, file, environment)
	return load(source, "@" .. file, "t", environment)
end

local function run(file, name)
	local mod = string.match(file, "^[^:]+")
	budget.charge(1000)
	local chunk, problem = modules.compile(host.source(file), file, modules.environmentOf(mod))
	if not chunk then
		error(problem, 0)
	end
	local outerFile, outerRequired = context.file, requiredHere
	local _ <close> = setmetatable({}, {
		__close = function()
			context.loading, context.file, underway[file] = context.loading - 1, outerFile, nil
			requiredHere = outerRequired
		end,
	})
	context.loading, context.file, underway[file] = context.loading + 1, "@" .. file, true
	requiredHere = {}
	local value = chunk(name, file)
	if value == nil then
		return rawget(registries[mod], name)
	end
	return value
end

---What a file returns. It runs only the first time.
function modules.load(file, name)
	local module = loaded[file]
	if not module then
		if underway[file] then
			error("files require each other in a circle: '" .. name .. "' is still loading", 0)
		end
		module = { root = run(file, name), globals = modules.environmentOf(string.match(file, "^[^:]+")) }
		if isSealed then
			loadedLate[#loadedLate + 1] = file
			snapshots.take(module.root, { source = "@" .. file })
		end
		loaded[file] = module
	end
	if isSealed then
		leaks.watch(module)
	end
	return module.root == nil or module.root, module.root
end

---After a stop, which may have cut a load short.
function modules.recover()
	context.loading, underway, requiredHere = 0, {}, nil
end

---Ends the loading of mods: what their files hold now is what every transaction starts from.
function modules.seal()
	local files = {}
	for file in next, loaded do
		files[#files + 1] = file
	end
	table.sort(files)
	for _, assignment in ipairs(assignments) do
		snapshots.take(assignment.contents[assignment.key], assignment.home)
	end
	for _, file in ipairs(files) do
		snapshots.take(loaded[file].root, { source = "@" .. file })
	end
	snapshots.commit(true)
	assignments, isSealed = {}, true
end

---A file that a hook required stays loaded only if that has left no mark on anything else.
function modules.settle(isDisturbed)
	if not loadedLate[1] and not assignments[1] then
		return
	end
	local isKept = not isDisturbed and not assignments[1]
	snapshots.commit(isKept)
	if not isKept then
		for _, file in ipairs(loadedLate) do
			loaded[file] = nil
		end
	end
	for index = #assignments, 1, -1 do
		local assignment = assignments[index]
		assignment.contents[assignment.key] = assignment.old
	end
	assignments, loadedLate = {}, {}
end

return modules
