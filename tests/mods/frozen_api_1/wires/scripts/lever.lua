local net = require("lib.net")

return {
	onBump = function(lever, mover)
		net.pulse(lever)
		return mover.isPlayer
	end,
}
