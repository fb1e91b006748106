local edge = require("lib.edge")

return {
	getDamage = edge(function(foe)
		return math.min(3, (game.player:distanceTo(foe) or 2) - 2)
	end),
}
