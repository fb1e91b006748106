local grid = require("lib.grid")
local terrain = require("lib.terrain")
local warning = require("lib.warning")

local puffball = { getMarks = warning.marks }

local function burst(self, squares)
	local area, x, y = self.area, self.x, self.y
	game.say("The puffball bursts!")
	game.effect("shake")
	game.sound("crash")
	warning.strike(self, squares, self.def.color)
	if self.valid then
		self:remove()
	end
	terrain.blast(area, x, y, 1)
end

function puffball.onTurn(self)
	if warning.land(self, { burst = burst }) then
		return true
	end
	return grid.gap(self, game.player) == 1 and warning.give(self, "burst", grid.around(self.area, self, 1))
end

return puffball
