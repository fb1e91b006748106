local grid = require("lib.grid")

local frog = {}

function frog.onHit(self, target)
	if target.valid and target.area == self.area and grid.gap(self, target) > 1 then
		local dx, dy = grid.heading(target, self)
		target:push(dx, dy, grid.gap(self, target) - 1, self)
	end
end

return frog
