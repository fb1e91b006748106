local net = require("lib.net")

return {
	isWalkable = net.isLive,

	getSprite = function(shutter)
		return net.isLive(shutter) and { "wire", { sprite = "spark", x = 1, y = -1 } } or nil
	end,

	getGlyph = function(shutter)
		return net.isLive(shutter) and "'" or nil
	end,

	getDescription = function(shutter)
		return net.isLive(shutter) and "It stands open." or nil
	end,
}
