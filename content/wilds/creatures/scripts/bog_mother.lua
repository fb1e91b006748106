-- Warded by idols that only her own curses break. She curses a row or a column, and at half health every other square.
local boss = require("lib.boss")
local grid = require("lib.grid")
local servants = require("lib.servants")
local warning = require("lib.warning")

local mother = { getMarks = boss.marks, onDeath = boss.fall }

local WOUNDS_TO_SINK, TURNS_REELING = 14, 4
local MOST_SINKINGS = 2
local MOST_BOGLINGS = 2
local BOILING_RADIUS = 2

local function breakIdols(self, squares)
	local broken = 0
	for _, square in ipairs(squares) do
		local idol = self.area:entityAt(square.x, square.y)
		if idol and idol:is("idol") then
			game.effect("burst", { x = idol.x, y = idol.y, color = idol.def.color })
			idol:remove()
			broken = broken + 1
		end
	end
	return broken
end

local function curse(self, squares)
	self.state.rest = 2
	warning.strike(self, squares, self.def.color)
	if not (self.valid and self:status("warded")) then
		return
	end
	local broken = breakIdols(self, squares)
	if #self.area:entities("idol") == 0 then
		self:removeStatus("warded")
		boss.outwit(self, TURNS_REELING, "The last idol bursts, and her ward with it!")
	elseif broken > 0 then
		game.say("Her own curse shatters an idol.")
	else
		game.say("The curse breaks no idol, and the mud stirs.")
		servants.topUp(self, "bogling", MOST_BOGLINGS)
	end
end

local function isRowNext(self)
	return self.state.curses % 2 == 1
end

local function cursedSquares(self)
	local x, y = game.player.x, game.player.y
	if boss.phase(self) > 1 then
		return grid.around(self.area, game.player, BOILING_RADIUS, function(tile)
			return (tile.x + tile.y + x + y) % 2 == 0
		end)
	end
	local isRow = isRowNext(self)
	return grid.around(self.area, game.player, self.area.width, function(tile)
		return isRow and tile.y == y or not isRow and tile.x == x
	end)
end

-- Well out of her own row and column, so that nobody breaks one by chance while hacking at her.
local function raiseIdols(self)
	local room, raised = grid.room(self.area, 2, 7), 0
	while raised < 2 and #room > 0 do
		local square = grid.draw(room)
		local isAside = math.abs(square.x - self.x) > 1 and math.abs(square.y - self.y) > 1
		if isAside and #grid.around(self.area, square, 1) >= 7 and self.area:spawn("idol", square.x, square.y) then
			raised = raised + 1
		end
	end
	self.state.hasRaised, self.state.rest = true, 3
	if raised > 0 then
		self:addStatus("warded")
		game.say("Idols rise from the mud, and ward her. Only her own curse can break them.")
	end
end

local function sink(self)
	local square, x, y = grid.draw(grid.room(self.area, 5, 8)), self.x, self.y
	self.state.wounds, self.state.sinkings = 0, (self.state.sinkings or 0) + 1
	if square and self:moveTo(square.x, square.y) then
		game.say("The Bog Mother sinks, and rises somewhere else.")
		game.effect("burst", { x = x, y = y, color = self.def.color })
		self.area:spawn("bogling", x, y)
	end
	raiseIdols(self)
end

function mother.onDamaged(self, amount)
	if not self:status("warded") then
		self.state.wounds = self.state.wounds + amount
	end
end

function mother.getDescription(self)
	if boss.phase(self) > 1 then
		return "She curses every other square around you, your own among them. Stand corner to corner with an idol, and step away."
	end
	return isRowNext(self)
			and "Her next curse takes your row. Stand level with an idol, and step away when it is marked."
		or "Her next curse takes your column. Stand above or below an idol, and step away when it is marked."
end

function mother.onTurn(self)
	if warning.land(self, { curse = curse }) then
		return true
	elseif not self.state.hasRaised then
		raiseIdols(self)
	elseif boss.advance(self) then
		game.say("The Bog Mother shrieks. The marsh begins to boil.")
		-- Not a mender: that would undo whole rounds of idols while she cannot be hurt.
		servants.call(self, "frog", 1)
	elseif self.state.wounds >= WOUNDS_TO_SINK and (self.state.sinkings or 0) < MOST_SINKINGS then
		sink(self)
	elseif not boss.rests(self) then
		warning.give(self, "curse", cursedSquares(self))
		self.state.curses = self.state.curses + 1
	end
	return true
end

return mother
