local edge = require("lib.edge")

return {
	getDamage = edge(function(_, _, weapon)
		local used = game.area:stateOf().weaponsUsed
		-- Everything that one swing catches is its first hit.
		return weapon and weapon.def.damage and (used and used[weapon.type] or game.turn) == game.turn and 2
	end),

	onHit = function(player)
		local area, weapon = game.area:stateOf(), player.inHand
		if weapon and not game.action then
			area.weaponsUsed = area.weaponsUsed or {}
			area.weaponsUsed[weapon.type] = area.weaponsUsed[weapon.type] or game.turn
		end
	end,
}
