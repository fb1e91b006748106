local stride = require("perks.footwork.stride")

local TURNS_TO_DIG_IN = 2

return {
	onGained = function()
		game.state.movedIn = game.turn - 1
		stride("deepRoots")
	end,

	onTick = function(player)
		if stride("deepRoots") then
			game.state.movedIn = game.turn
			player:removeStatus("dug_in")
		elseif game.turn - game.state.movedIn >= TURNS_TO_DIG_IN then
			player:addStatus("dug_in")
		end
	end,
}
