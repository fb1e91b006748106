-- A blow that has been announced and no longer needs its maker: it falls on anyone, through any armour, and is gone.
local terrain = require("lib.terrain")

local omen = {}

function omen.onStrike(self, squares)
	local area, struck = self.area, {}
	game.sound("crash")
	for _, square in ipairs(squares) do
		game.effect("burst", { x = square.x, y = square.y, color = self.def.color })
		local victim = area:entityAt(square.x, square.y)
		if victim and not struck[victim.id] then
			struck[victim.id] = true
			victim:damage(self.def.damage, self)
		end
	end
	if self:hasTag("explodes") then
		game.effect("shake")
		terrain.blast(area, self.x, self.y, 1)
	end
	self:remove()
end

-- It has a turn of its own only if its blow was spoiled.
function omen.onTurn(self)
	self:remove()
	return true
end

return omen
