local net = require("lib.net")

return {
	getAreaLink = function(hatch)
		return net.isLive(hatch) and { area = "cellar", x = 0, y = 0 }
	end,
}
