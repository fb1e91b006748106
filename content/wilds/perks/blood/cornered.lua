local edge = require("lib.edge")

return {
	getDamage = edge(function()
		return game.player.hp * 2 <= game.player.maxHp and 2
	end),
}
