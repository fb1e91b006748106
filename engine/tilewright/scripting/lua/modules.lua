-- Each mod's globals, and the loading of its files.

local basics, budget, context = require("basics"), require("budget"), require("context")
local host, leaks, proxies, snapshots = require("host"), require("leaks"), require("proxies"), require("snapshots")
local newGame, parcels, strings = require("game"), require("parcels"), require("strings")
local backings = proxies.backings

local modules = {}
local environments = {}
local loaded, underway = {}, {} -- By `mod:path`.
local assignments = {} -- What loading files have written to globals and libraries, with the old values.
local loadedLate = {} -- The files that hooks have loaded in this transaction.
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
		assignments[#assignments + 1] =
			{ contents = contents, key = key, old = contents[key], home = { source = context.file, name = name } }
		contents[key] = value
	end)
	leaks.namespaces[namespace] = true
	return namespace, contents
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
	local files = {}
	function globals.require(name)
		if type(name) ~= "string" then
			error("require needs a name such as 'lib.x', not " .. proxies.describe(name), 0)
		elseif not files[name] then
			parcels.text(name, "require cannot take")
			budget.charge(1000)
			files[name] = proxies.answer(host.findModule(mod, name))
		end
		return (modules.load(files[name], name))
	end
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
	local outerFile = context.file
	local _ <close> = setmetatable({}, {
		__close = function()
			context.loading, context.file, underway[file] = context.loading - 1, outerFile, nil
		end,
	})
	context.loading, context.file, underway[file] = context.loading + 1, "@" .. file, true
	return (chunk(name, file))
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
	context.loading, underway = 0, {}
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
