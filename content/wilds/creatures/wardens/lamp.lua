local boss = require("lib.boss")
local grid = require("lib.grid")
local landmark = require("lib.landmark")

local REACH, TURNS_BETWEEN_FLARES = 3, 5
local TURNS_DAZED, TURNS_IN_THE_DARK = 3, 6

local function snuff(lamp)
	if not lamp.state.lit then
		return game.refuse("It is out already.")
	end
	lamp.state.lit = false
	lamp:announce(nil)
	local isDark = true
	for _, other in ipairs(lamp.area:entities("lamp")) do
		isDark = isDark and not other.state.lit
	end
	for _, moth in ipairs(lamp.area:entities()) do
		if moth:hasTag("warden") and isDark then
			boss.outwit(moth, TURNS_IN_THE_DARK, "The last lamp goes out, and the Lamp Moth drops!")
		elseif moth:hasTag("warden") then
			game.say("You snuff the lamp. The Lamp Moth falters.")
			moth:addStatus("stunned", TURNS_DAZED)
		end
	end
end

local lamp = landmark(snuff)

function lamp.isInteractable(self, _, user)
	return self.state.lit and grid.gap(self, user) == 1
end

-- All flare together, to a beat that can be counted.
function lamp.onTurn(self)
	if self.state.lit and game.turn % TURNS_BETWEEN_FLARES == TURNS_BETWEEN_FLARES - 1 then
		local squares = grid.around(self.area, self, REACH, function(tile)
			return (tile.x == self.x) ~= (tile.y == self.y)
		end)
		self:announce(squares, "flare")
	end
	return true
end

function lamp.onStrike(self, squares)
	for _, square in ipairs(squares) do
		game.effect("flash", { x = square.x, y = square.y, color = self.def.color })
		local victim = self.area:entityAt(square.x, square.y)
		if victim and victim.hp and not victim:hasTag("warden") then
			self:attack(victim)
		end
	end
end

function lamp.getSprite(self)
	return not self.state.lit and "lamp_out" or nil
end

function lamp.getGlyph(self)
	return not self.state.lit and "y" or nil
end

function lamp.getDescription(self)
	return not self.state.lit and "It is out, until the Lamp Moth comes to light it." or nil
end

return lamp
