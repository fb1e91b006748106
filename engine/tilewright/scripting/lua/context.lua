-- Whose code is running, and where.

local getinfo, byte, match, concat = debug.getinfo, string.byte, string.match, table.concat

-- A mod's chunks are named "@mod:path", and the sandbox's own begin with "=".
local MOD_CHUNK = byte("@")
local DEEPEST_LOOK, MOST_FRAMES = 200, 12

local context = {
	mod = "", -- The mod of the running hook.
	player = nil, -- The handle, once a script has asked for it in this transaction.
	area = nil, -- Likewise, until anything may have moved the player.
	given = nil, -- What `give` last returned, within the outermost hook.
	loading = 0, -- How many files are being loaded, one inside another.
	file = "", -- The source name of the innermost of them.
}

local modOfFunction = setmetatable({}, { __mode = "k" })

function context.isModSource(source)
	return byte(source) == MOD_CHUNK
end

---The mod whose file is at a level of the caller's stack.
function context.modAt(level)
	local info = getinfo(level + 1, "f")
	local mod = info and modOfFunction[info.func]
	if info and mod == nil then
		mod = match(getinfo(info.func, "S").source, "^@([^:]+):") or false
		modOfFunction[info.func] = mod
	end
	return mod or context.mod
end

---The innermost frames in mods' files, one to a line: source, line and function name, between tabs.
function context.frames()
	local frames = {}
	for level = 2, DEEPEST_LOOK do
		local info = getinfo(level, "Sln")
		if not info or #frames == MOST_FRAMES then
			break
		elseif byte(info.source) == MOD_CHUNK then
			frames[#frames + 1] = info.source .. "\t" .. info.currentline .. "\t" .. (info.name or "")
		end
	end
	return concat(frames, "\n")
end

return context
