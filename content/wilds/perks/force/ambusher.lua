local edge = require("lib.edge")

return {
	getDamage = edge(function(foe, amount)
		return foe.hp == foe.maxHp and amount or -1
	end),
}
