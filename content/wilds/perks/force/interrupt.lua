local TURNS_WINDED = 6

return {
	onHit = function(player, foe)
		if foe.valid and foe.announced and not player:status("winded") and foe:addStatus("stunned", 1) then
			game.effect("text", { x = foe.x, y = foe.y, text = "Interrupted" })
			player:addStatus("winded", TURNS_WINDED)
		end
	end,
}
