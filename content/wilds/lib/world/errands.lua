-- The steps of this run's quest: a warden for each ember, and then the Stag.
local errands = {}

-- `usual` is for a board that places no lair.
local EMBERS = {
	{ ember = "wilds:ember_amber", usual = "old_tusk", finish = "Pick up the amber ember: {way}" },
	{ ember = "wilds:ember_jade", usual = "bog_mother", finish = "Pick up the jade ember: {way}" },
}

local function entryFor(wanted)
	for _, name in ipairs(game.defs("entry", "errand")) do
		local entry = game.def("entry", name)
		if entry.data.wilds.ember == wanted.ember and game.isPlaced(entry.data.wilds.lair) then
			return entry
		end
	end
	return game.def("entry", wanted.usual)
end

local function stepFor(wanted)
	local entry = entryFor(wanted)
	local data = entry.data.wilds
	return {
		boss = data.boss,
		lair = data.lair,
		arena = data.arena,
		ember = data.ember,
		seek = entry.description,
		finish = wanted.finish,
	}
end

local function lastStep()
	return {
		boss = "wilds:hollow_stag",
		lair = "wilds:lair_stag",
		arena = "wilds:arena_stag",
		seek = "Face the Hollow Stag at the Last Beacon: {way}",
		finish = "Light the beacon: {way}",
	}
end

function errands.list()
	return { stepFor(EMBERS[1]), stepFor(EMBERS[2]), lastStep() }
end

function errands.current()
	for _, wanted in ipairs(EMBERS) do
		if game.player:count(wanted.ember) == 0 then
			return stepFor(wanted)
		end
	end
	return lastStep()
end

return errands
