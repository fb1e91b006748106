-- Each level's `data.icebox` holds its number, its par and the level that follows.
local levels = {}

local function level()
	return game.area.def.data.icebox
end

local function nextLevel()
	return game.hasTag("icebox_tour") and level().next or nil
end

function levels.onAreaEntered(area)
	game.state.par = (game.state.par or 0) + level().par -- on the tour, it adds up as the turns do
	game.say(area.def.description)
end

function levels.onEvent(name)
	if name ~= "cheeseReached" then
		return
	elseif nextLevel() then
		game.loadArea(nextLevel())
	else
		game.win("The cheese is yours.")
	end
end

function levels.getHud()
	return {
		{ label = "Level", value = level().number, sprite = "cheese" },
		{ label = "Turns", value = game.turn },
		{ label = "Par", value = game.state.par },
	}
end

-- With this, a hint on the tour has only to finish the level in hand.
function levels.getEstimate()
	return -100 * level().number
end

return levels
