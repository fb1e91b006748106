-- Charges and sweeps. Packs of shades veil it, and from its second phase it leaves fire and embers rain.
local boss = require("lib.boss")
local charge = require("lib.charge")
local grid = require("lib.grid")
local servants = require("lib.servants")
local terrain = require("lib.terrain")
local warning = require("lib.warning")

local stag = { getMarks = boss.marks, onDeath = boss.fall }

local CHARGE_RANGE = 6
local EMBERS, EMBER_DAMAGE, TURNS_BETWEEN_RAINS = 9, 6, 2
local TURNS_UNVEILED = 12
-- For each phase. The first also comes whenever it has been unveiled for long.
local PACKS = {
	{ "shade", "shade" },
	{ "shade", "shade", "shade", "shade", "spider" },
	{ "shade", "shade", "shade", "shade", "shade", "frost_sprite", "wisp" },
}
local PHASE_LINES = {
	[2] = "The Stag's hooves catch fire, its shadow comes apart, and embers fall.",
	[3] = "The Stag's chest splits open. It is full of embers, and of shades.",
}

local function callPack(self, pack)
	for _, type in ipairs(pack) do
		servants.call(self, type, 1)
	end
	for _, shade in ipairs(self.area:entities("shade")) do
		self:addStatus("veiled")
		if boss.phase(self) == #PACKS then
			shade:addStatus("kindled")
		end
	end
	self.state.bareTurns = 0
end

local function isVeilDue(self)
	if self:status("veiled") and #self.area:entities("shade") > 0 then
		return false
	end
	self:removeStatus("veiled")
	self.state.bareTurns = (self.state.bareTurns or 0) + 1
	return self.state.bareTurns > TURNS_UNVEILED
end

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
		callPack(self, PACKS[boss.phase(self)])
		if not self.state.isRaining then
			self.state.isRaining = true
			self:after(1, "gather")
		end
		return true
	elseif isVeilDue(self) then
		game.say("The Stag's shadow slips from its feet, and veils it.")
		callPack(self, PACKS[1])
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
