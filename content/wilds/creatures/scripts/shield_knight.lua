local charge = require("lib.charge")
local grid = require("lib.grid")
local warning = require("lib.warning")

local knight = {}

local THRUST_RANGE = 2

local function facePlayer(self)
	self.state.dx, self.state.dy = grid.heading(self, game.player)
end

local function thrust(self, squares)
	if not charge.run(self, squares) and self.valid then
		self:addStatus("stunned", 1)
	end
end

function knight.onTurn(self)
	if warning.land(self, { thrust = thrust }) then
		return true
	end
	local squares = charge.aim(self, math.min(THRUST_RANGE, grid.gap(self, game.player)))
	if squares then
		warning.give(self, "thrust", squares)
	else
		self:behave("chase")
	end
	if self.valid then
		facePlayer(self)
	end
	return true
end

-- An interaction comes before an attack, so this is what stops the blow. What is lobbed goes over the shield.
function knight.isInteractable(self, item, user)
	local dx, dy = grid.heading(self, user)
	return dx == self.state.dx and dy == self.state.dy and not (item and item.def.shape == "lob")
end

function knight.onInteraction(self)
	game.say("The shield takes the blow.")
	game.sound("clang")
	game.effect("text", { x = self.x, y = self.y, text = "Blocked" })
end

function knight.getMarks(self)
	local marks = warning.marks(self)
	if self.state.dx and #marks == 0 then
		local x, y = self.x + self.state.dx, self.y + self.state.dy
		marks[1] = { x = x, y = y, sprite = "status_shielded", glyph = "]", color = self.def.color }
	end
	return marks
end

return knight
