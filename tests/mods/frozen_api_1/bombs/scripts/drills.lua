-- Each answer to the opening prompt puts one part of the API through its paces.
local NAMES = { "game", "area", "tile", "entity", "item", "state", "language" }

local DRILLS = {}
for number, name in ipairs(NAMES) do
	DRILLS[number] = require("drills." .. name)
end

return {
	onStart = function()
		game.player:ask("Which drill?", NAMES)
	end,

	onChoice = function(thing, number)
		DRILLS[number](game.area, thing)
		game.say("Passed {name}.", { name = NAMES[number] })
	end,
}
