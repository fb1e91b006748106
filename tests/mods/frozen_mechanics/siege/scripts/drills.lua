-- Each answer to the opening prompt puts one part of the API through its paces.
local NAMES = { "geometry", "sight", "stats", "sides", "game" }

local DRILLS = {}
for number, name in ipairs(NAMES) do
	DRILLS[number] = require("drills." .. name)
end

return {
	onStart = function()
		game.player:ask("Which drill?", NAMES)
	end,

	onChoice = function(player, number)
		DRILLS[number](game.area, player, game.area:entityAt(4, 0))
		game.say("Passed {name}.", { name = NAMES[number] })
	end,
}
