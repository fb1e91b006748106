-- Charges until it hits something. A crash that goes unpunished brings a piglet.
-- At half health it calls its brood, and each crash brings rocks down.
local boss = require("lib.boss")
local charge = require("lib.charge")
local servants = require("lib.servants")
local warning = require("lib.warning")

local tusk = { getMarks = boss.marks, onDeath = boss.fall }

local ROCKS, ROCK_DAMAGE = 8, 4
local MOST_PIGLETS, TURNS_REELING = 3, 3

local function run(self, squares)
	self.state.rest = 1
	if charge.run(self, squares) or not self.valid then
		return
	end
	self.state.crashedWith = self.hp
	boss.outwit(self, TURNS_REELING, "Old Tusk crashes, and reels.")
	if boss.phase(self) > 1 then
		boss.startRain(self, ROCKS)
	end
end

local function wake(self)
	if self.hp >= self.state.crashedWith then
		game.say("Old Tusk shakes itself, unhurt, and grunts for a piglet.")
		servants.topUp(self, "piglet", MOST_PIGLETS)
	end
	self.state.crashedWith = nil
end

function tusk.onTurn(self)
	if self.state.crashedWith then
		wake(self)
	end
	if warning.land(self, { run = run }) then
		return true
	elseif boss.advance(self) then
		game.say("Old Tusk bellows for its brood. Stones shift overhead.")
		servants.call(self, "piglet", 3)
		return true
	elseif boss.rests(self) then
		return false
	end
	local squares = charge.aim(self, self.area.width)
	return squares and warning.give(self, "run", squares) or charge.lineUp(self)
end

function tusk.onTimer(self)
	boss.landRain(self, ROCK_DAMAGE, "shot_stone")
end

return tusk
