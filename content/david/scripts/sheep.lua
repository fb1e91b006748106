local flock = require("lib.flock")
local levels = require("lib.levels")

return {
	onBump = function(self, mover)
		if not mover.isPlayer then
			return false
		end
		local area, x, y = self.area, self.x, self.y
		self:remove()
		mover:moveTo(x, y)
		game.sound("bleat")
		local left = #flock.strays(area)
		if left > 0 then
			game.effect("burst", { x = x, y = y, color = "#f7edcf" })
			game.say("One safe, {left} to go.", { left = left })
		else
			levels.advance()
		end
		return true
	end,
}
