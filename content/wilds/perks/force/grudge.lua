local edge = require("lib.edge")

local MOST = 3

local function hitsOn(foe)
	local grudge = game.state.grudge
	return grudge and grudge.foe == foe.id and grudge.hits or 0
end

return {
	getDamage = edge(hitsOn),

	onHit = function(_, foe)
		game.state.grudge = { foe = foe.id, hits = math.min(MOST, hitsOn(foe) + 1) }
	end,

	onDamaged = function()
		game.state.grudge = nil
	end,
}
