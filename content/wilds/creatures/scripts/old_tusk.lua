-- Charges until it hits something. At half health it calls its brood, and each crash brings rocks down.
local boss = require("lib.boss")
local charge = require("lib.charge")
local servants = require("lib.servants")
local warning = require("lib.warning")

local tusk = { getMarks = boss.marks, onDeath = boss.fall }

local ROCKS, ROCK_DAMAGE = 8, 4

local function run(self, squares)
	self.state.rest = 1
	if charge.run(self, squares) or not self.valid then
		return
	end
	game.say("Old Tusk crashes, and reels.")
	game.effect("shake")
	game.sound("crash")
	self:addStatus("stunned", 2)
	if boss.phase(self) > 1 then
		boss.startRain(self, ROCKS)
	end
end

function tusk.onTurn(self)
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
