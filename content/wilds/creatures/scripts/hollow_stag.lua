-- Charges and sweeps. In its second phase it calls shades and leaves a trail of fire; in its third, embers rain.
local boss = require("lib.boss")
local charge = require("lib.charge")
local grid = require("lib.grid")
local servants = require("lib.servants")
local terrain = require("lib.terrain")
local warning = require("lib.warning")

local stag = { getMarks = boss.marks, onDeath = boss.fall }

local CHARGE_RANGE = 6
local EMBERS, EMBER_DAMAGE, TURNS_BETWEEN_RAINS = 7, 4, 3
local PHASE_LINES = {
	[2] = "The Stag's hooves catch fire, and its shadow comes apart.",
	[3] = "The Stag's chest splits open. The sky is full of embers.",
}

local function recover(self)
	if self.valid then
		self:addStatus("stunned", 1)
		self.state.rest = 1
	end
end

local attacks = {}

function attacks.sweep(self, squares)
	warning.strike(self, squares, self.def.color)
	recover(self)
end

function attacks.run(self, squares)
	local area, start = self.area, { x = self.x, y = self.y }
	charge.run(self, squares)
	if self.valid and boss.phase(self) > 1 then
		for step = 1, grid.gap(start, self) - 1 do
			terrain.ignite(area, squares[step].x, squares[step].y)
		end
	end
	recover(self)
end

function stag.onTurn(self)
	if warning.land(self, attacks) then
		return true
	elseif boss.advance(self) then
		game.say(PHASE_LINES[boss.phase(self)])
		servants.call(self, "shade", boss.phase(self))
		if boss.phase(self) == 3 then
			self:after(1, "gather")
		end
		return true
	elseif boss.rests(self) then
		return false
	elseif grid.touches(self, game.player) then
		return warning.give(self, "sweep", grid.around(self.area, self, 1))
	end
	local squares = charge.aim(self, CHARGE_RANGE)
	return squares and warning.give(self, "run", squares) or charge.lineUp(self)
end

function stag.onTimer(self, name)
	if name == "rain" then
		boss.landRain(self, EMBER_DAMAGE, "shot_fire")
		return
	end
	if self.area == game.area then
		boss.startRain(self, EMBERS)
	end
	self:after(TURNS_BETWEEN_RAINS + 1, "gather")
end

return stag
