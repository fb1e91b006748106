local mana = require("lib.mana")

return {
	onTurnEnd = function()
		mana.regain(game.player)
	end,

	getHud = function()
		local player = game.player
		return {
			{
				label = "Mana",
				value = mana.left(player),
				max = player:stat("mana"),
				sprite = "mana",
				color = "#4a94dc",
			},
		}
	end,
}
