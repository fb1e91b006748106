local warning = require("wilds:lib.warning")

local function smash(self, squares)
	game.say("Smash!")
	warning.strike(self, squares, "#ff0000")
end

return {
	getMarks = warning.marks,

	onTurn = function(self)
		if self.state.warning and (self.state.patience or 0) > 0 then
			self.state.patience = self.state.patience - 1
			return true
		end
		return warning.land(self, { smash = smash })
			or warning.give(self, "smash", { { x = game.player.x, y = game.player.y } })
	end,
}
