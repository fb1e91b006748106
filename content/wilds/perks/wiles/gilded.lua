local edge = require("lib.edge")

return {
	getDamage = edge(function()
		return math.min(2, game.player:count("coin") // 30)
	end),
}
