-- Curses a row or a column, and sinks away when hurt. At half health she boils every other square instead.
local boss = require("lib.boss")
local grid = require("lib.grid")
local servants = require("lib.servants")
local warning = require("lib.warning")

local mother = { getMarks = boss.marks, onDeath = boss.fall }

local WOUNDS_TO_SINK = 9

local function curse(self, squares)
	self.state.rest = 2
	warning.strike(self, squares, self.def.color)
end

local function cursedSquares(self)
	local x, y = game.player.x, game.player.y
	if boss.phase(self) > 1 then
		return grid.around(self.area, game.player, 3, function(tile)
			return (tile.x + tile.y + x + y) % 2 == 0
		end)
	end
	local isRow = self.state.curses % 2 == 0
	return grid.around(self.area, game.player, self.area.width, function(tile)
		return isRow and tile.y == y or not isRow and tile.x == x
	end)
end

local function sink(self)
	local square, x, y = grid.draw(grid.room(self.area, 5, 8)), self.x, self.y
	self.state.wounds = 0
	if square and self:moveTo(square.x, square.y) then
		game.say("The Bog Mother sinks, and rises somewhere else.")
		game.effect("burst", { x = x, y = y, color = self.def.color })
		self.area:spawn("bogling", x, y)
		servants.call(self, "bogling", boss.phase(self) - 1)
	end
end

function mother.onDamaged(self, amount)
	self.state.wounds = self.state.wounds + amount
end

function mother.onTurn(self)
	if warning.land(self, { curse = curse }) then
		return true
	elseif boss.advance(self) then
		game.say("The Bog Mother shrieks. The marsh begins to boil.")
		servants.call(self, "wisp", 1)
	elseif self.state.wounds >= WOUNDS_TO_SINK then
		sink(self)
	elseif not boss.rests(self) then
		self.state.curses = self.state.curses + 1
		warning.give(self, "curse", cursedSquares(self))
	end
	return true
end

return mother
