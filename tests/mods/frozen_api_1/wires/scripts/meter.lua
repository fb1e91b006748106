local net = require("lib.net")

return {
	onStart = function()
		game.say(game.hasMod("bombs") and "Wires with bombs." or "Wires alone.")
	end,

	onMigrate = function(oldVersion, areas)
		game.say("Rewired {count} from {version}.", { count = #areas, version = oldVersion })
	end,

	getHud = function()
		return { { label = "Pulses", value = net.pulses() } }
	end,
}
