local edge = require("lib.edge")
local grid = require("lib.grid")

return {
	getDamage = edge(function(foe)
		return math.min(3, grid.gap(game.player, foe) - 2)
	end),
}
