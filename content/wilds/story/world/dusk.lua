-- Dawdling costs: new ground fills the lantern, and when it is dry the gloams come.
local grid = require("lib.grid")
local lantern = require("lib.world.lantern")

local dusk = { onlyEvents = { "bossFell" } }

local OIL_PER_AREA = 40
local MOST_GLOAMS = 4

local function sendGloam(area)
	local square = #area:entities("gloam") < MOST_GLOAMS and grid.draw(grid.room(area, 4, 7))
	if square then
		area:spawn("gloam", square.x, square.y)
		game.say("Your lantern is dry, and a gloam has found you. Find new ground!")
	end
	if not game.state.hasSeenDusk then
		game.state.hasSeenDusk = true
		game.emit("dusk")
	end
end

function dusk.onAreaEntered(area)
	local state = area:stateOf()
	lantern.add(state.gaveOil and 0 or OIL_PER_AREA)
	state.gaveOil = true
	local gloams = area:entities("gloam")
	for _, gloam in ipairs(gloams[1] and lantern.left() > 0 and gloams or {}) do
		gloam:remove()
	end
end

function dusk.onTimer(_, name)
	if lantern.isDue(name) then
		if lantern.left() > 0 then
			game.say("Your lantern gutters. New ground will feed it.")
		else
			sendGloam(game.area)
		end
		lantern.add(0)
	end
end

function dusk.onEvent()
	lantern.add(lantern.FULL)
end

function dusk.getHud()
	local oil = lantern.left()
	local color = oil > lantern.LOW and "#f7a838" or "#f05a50"
	return lantern.isCarried() and { { label = "Lantern", value = oil, max = lantern.FULL, color = color } } or nil
end

return dusk
