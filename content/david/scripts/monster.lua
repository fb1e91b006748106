-- A monster takes the step that it has shown, or none. It never takes another.

local directions = require("lib.directions")
local gaits = require("lib.gaits")

return {
	onTurn = function(self)
		local heading, david = self.state.heading, game.player
		if heading then
			local x, y = directions.ahead(self, heading)
			if x == david.x and y == david.y then
				self:attack(david)
				return true
			end
			self:step(directions[heading].dx, directions[heading].dy)
		end
		gaits.plan(self)
		return true
	end,

	onBump = function(self, mover)
		if mover.isPlayer then
			self:attack(mover)
			return true
		end
	end,

	getMarks = function(self)
		local heading = self.state.heading
		if heading then
			local x, y = directions.ahead(self, heading)
			local glyph = directions[heading].glyph
			return { { x = x, y = y, sprite = "core:arrow_" .. heading, glyph = glyph, danger = true } }
		end
	end,
}
