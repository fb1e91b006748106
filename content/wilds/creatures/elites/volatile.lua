local grid = require("lib.grid")

return {
	onDeath = function(foe)
		local cinder = foe.area:spawn("cinder", foe.x, foe.y)
		cinder:announce(grid.around(foe.area, foe, 1), "blast")
	end,
}
