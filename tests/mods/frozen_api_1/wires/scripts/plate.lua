local net = require("lib.net")

return {
	onWalkedOn = function(plate, _, dx, dy)
		game.say("Plate pressed going {dx},{dy}.", { dx = dx, dy = dy })
		net.pulse(plate)
	end,

	onWalkedOff = function()
		game.say("Plate released.")
	end,
}
