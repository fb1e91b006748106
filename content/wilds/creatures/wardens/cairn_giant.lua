-- Hurls boulders that can be bowled back, and stamps. At half health each throw skids, and chips fly off it.
local boss = require("lib.boss")
local grid = require("lib.grid")
local servants = require("lib.servants")
local warning = require("lib.warning")

local giant = { onDeath = boss.fall }

local MOST_BOULDERS, MOST_CAIRNLINGS = 3, 2
local TURNS_BETWEEN_THROWS, THROWING_GAP = 3, 3

local function isUnderfoot(self, square)
	return square.x >= self.x - 1 and square.x <= self.x + 2 and square.y >= self.y - 1 and square.y <= self.y + 2
end

local function ring(self)
	return grid.around(self.area, self, 2, function(tile)
		return isUnderfoot(self, tile) and self:distanceTo(tile) > 0
	end)
end

-- A throw that skids also covers the square behind the player, so that stepping back no longer lines the boulder up.
local function aim(self)
	local player = game.player
	local squares = { { x = player.x, y = player.y } }
	local dx, dy = grid.heading({ x = self.x + 0.5, y = self.y + 0.5 }, player)
	local behind = boss.phase(self) > 1 and self.area:tileAt(player.x + dx, player.y + dy)
	if behind and behind:isWalkable() then
		squares[2] = { x = behind.x, y = behind.y }
	end
	return squares
end

local function leaveBoulder(self, square)
	local boulders = self.area:entities("boulder")
	if self.area:spawn("boulder", square.x, square.y) and #boulders >= MOST_BOULDERS then
		boulders[1]:remove()
	end
end

function giant.onTurn(self)
	local state = self.state
	if boss.advance(self) then
		game.say("The Cairn Giant splits down one side. Its throws skid now.")
		servants.call(self, "cairnling", MOST_CAIRNLINGS)
	elseif isUnderfoot(self, game.player) then
		self:announce(ring(self), "stamp")
	elseif not boss.rests(self) then
		self:announce(aim(self), "hurl")
	else
		-- It never walks the player into a corner: the stamp is for those who come to it.
		state.isMidStride = not state.isMidStride
		return state.isMidStride or self:distanceTo(game.player) <= THROWING_GAP
	end
	return true
end

function giant.onStrike(self, squares, name)
	game.effect("shake")
	game.sound("crash")
	warning.strike(self, squares, self.def.color)
	if not self.valid then
		return
	elseif name == "hurl" then
		self.state.rest = TURNS_BETWEEN_THROWS
		leaveBoulder(self, squares[1])
		return
	end
	for _, boulder in ipairs(self.area:entities("boulder")) do
		if isUnderfoot(self, boulder) then
			boulder:remove()
		end
	end
	self.state.stamps = (self.state.stamps or 0) + 1
	if self.state.stamps % 2 == 0 then
		game.say("The stamp shakes a stone loose.")
		servants.topUp(self, "cairnling", MOST_CAIRNLINGS)
	end
end

return giant
