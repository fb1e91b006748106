-- Feeds on her lamps, and leaves the fight to light those that are out. At half health she lights them sooner.
local boss = require("lib.boss")
local grid = require("lib.grid")
local servants = require("lib.servants")
local warning = require("lib.warning")

local moth = { onDeath = boss.fall }

local LAMPS, MOST_MOTHLINGS = 4, 3
local TURNS_TO_KINDLE = { 5, 3 }

-- Away from her own hall, she brings lamps with her.
local function setLamps(self)
	local room = grid.room(self.area, 3, 7)
	self.state.hasLamps = true
	while #self.area:entities("lamp") < LAMPS and #room > 0 do
		local square = grid.draw(room)
		if #grid.around(self.area, square, 1) >= 8 then
			self.area:spawn("lamp", square.x, square.y)
		end
	end
end

-- Returns the nearest lamp that is out.
local function feed(self)
	local lit, dark = 0, nil
	for _, lamp in ipairs(self.area:entities("lamp")) do
		if lamp.state.lit then
			lit = lit + 1
		elseif not dark or grid.gap(self, lamp) < grid.gap(self, dark) then
			dark = lamp
		end
	end
	-- What is won past half stays won, or a light weapon could never finish her.
	local half = self.maxHp // 2
	self:heal(self.hp <= half and math.min(lit, half - self.hp) or lit)
	return dark
end

local function flyTo(self, lamp)
	local best, fewest = nil, math.huge
	for _, way in ipairs({ { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }) do
		local x, y = self.x + way[1], self.y + way[2]
		local tile = self.area:tileAt(x, y)
		local isFree = tile and tile:isWalkable(self) and not self.area:entityAt(x, y)
		local steps = isFree and self.area:distance(x, y, lamp.x, lamp.y, self)
		if steps and steps < fewest then
			best, fewest = way, steps
		end
	end
	return best and self:step(best[1], best[2])
end

local function kindle(self, lamp)
	local left = (lamp.state.kindling or TURNS_TO_KINDLE[boss.phase(self)]) - 1
	lamp.state.kindling = left > 0 and left or nil
	game.effect("text", { x = lamp.x, y = lamp.y, text = left > 0 and tostring(left) or "Lit!" })
	if left == 0 then
		lamp.state.lit = true
		game.say("The lamp burns again, and something hatches.")
		servants.topUp(self, "mothling", MOST_MOTHLINGS)
	end
end

function moth.onTurn(self)
	if not self.state.hasLamps then
		setLamps(self)
	end
	local dark = feed(self)
	if boss.advance(self) then
		game.say("The Lamp Moth's wings catch the light. She works faster now.")
		servants.call(self, "mothling", 2)
	elseif not boss.rests(self) and grid.touches(self, game.player) then
		self:announce(grid.around(self.area, self, 1), "dust")
	elseif not dark then
		return false
	elseif grid.gap(self, dark) == 1 then
		kindle(self, dark)
	else
		flyTo(self, dark)
	end
	return true
end

function moth.onStrike(self, squares)
	self.state.rest = 3
	feed(self)
	warning.strike(self, squares, self.def.color)
end

return moth
