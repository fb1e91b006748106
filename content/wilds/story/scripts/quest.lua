-- The adventure's goal: two embers, the Stag, and the beacon.
local errands = require("lib.world.errands")
local renown = require("lib.renown")

local quest = {}

local RENOWN_FOR_WINNING, TURNS_WORTH_RENOWN = 500, 1500

local function turnsToSpare()
	return math.max(0, TURNS_WORTH_RENOWN - game.turn)
end

-- Each keepsake pays for one way of playing, and has its own ending.
local KEEPSAKES = {
	{
		offer = "Its antlers, for the foes you felled: {renown} renown.",
		worth = function()
			return 4 * (game.state.felled or 0)
		end,
		ending = "The Last Beacon burns. You hang the antlers over the keeper's door, and nothing in the Wilds comes near it again.",
	},
	{
		offer = "The ember from its chest, for your speed: {renown} renown.",
		worth = function()
			return turnsToSpare() // 3
		end,
		ending = "The Last Beacon burns, and far off a second answers, then a third. They have a new keeper now.",
	},
	{
		offer = "An acorn from its mane, for the land you saw: {renown} renown.",
		worth = function()
			return 10 * (game.state.explored or 0)
		end,
		ending = "The Last Beacon burns. By spring an oak stands beside it, and deer sleep in its shade.",
	},
}

local function offerKeepsakes()
	local options, worths = {}, {}
	for index, keepsake in ipairs(KEEPSAKES) do
		worths[index] = keepsake.worth()
		options[index] = { text = keepsake.offer, values = { renown = worths[index] } }
	end
	game.state.worths = worths
	game.area:ask("The Hollow Stag lies down at last. Take one gift: it decides how you are remembered.", options)
end

local NORTH, SOUTH, WEST, EAST = { text = "north" }, { text = "south" }, { text = "west" }, { text = "east" }

local function stretch(areas, direction)
	return { text = "{n} {direction}", values = { n = math.abs(areas), direction = direction } }
end

local function wayTo(place)
	local area = game.area
	if area.grid ~= place.grid then
		return "back outside"
	end
	local dx, dy, parts = place.x - area.x, place.y - area.y, {}
	if dy ~= 0 then
		parts[#parts + 1] = stretch(dy, dy < 0 and NORTH or SOUTH)
	end
	if dx ~= 0 then
		parts[#parts + 1] = stretch(dx, dx < 0 and WEST or EAST)
	end
	return #parts > 0 and parts or "the way in is here"
end

function quest.onStart()
	game.state.fallen = {}
	game.say("The beacons are dark, and the Hollow Stag is waking.")
end

function quest.getHud()
	local step = errands.current()
	local place = game.placeOf(step.lair)
	local label = game.state.fallen[step.boss] and step.finish or step.seek
	local way = (game.area.type == step.arena or not place) and { text = "here" } or wayTo(place)
	return { { kind = "objective", label = label, values = { way = way }, place = place } }
end

quest.onlyEvents = { "bossFell", "beaconLit" }

function quest.onEvent(name, event)
	if name == "bossFell" then
		game.state.fallen[event.type] = true
		if event.type == "wilds:hollow_stag" then
			offerKeepsakes()
		end
	elseif name == "beaconLit" then
		renown.add(RENOWN_FOR_WINNING + game.player:count("coin") + turnsToSpare())
		game.win(KEEPSAKES[game.state.keepsake or 1].ending)
	end
end

function quest.onChoice(_, number)
	if game.state.worths then
		renown.add(game.state.worths[number])
		game.state.keepsake, game.state.worths = number, nil
		game.say("Only the beacon is left.")
	end
end

return quest
