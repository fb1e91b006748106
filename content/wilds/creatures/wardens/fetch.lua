-- Takes the opposite of each of the player's steps, and drops icicles to make them take one. At half health it splinters.
local boss = require("lib.boss")
local grid = require("lib.grid")
local servants = require("lib.servants")
local terrain = require("lib.terrain")

local fetch = { getMarks = boss.marks }

local THIN_PATCHES = 3
local ICICLES, ICICLE_DAMAGE, TURNS_BETWEEN_ICICLES = { 3, 7 }, 4, 2
local MOST_SHARDS = 2

-- Never just beside it, so that it has to be steered there.
local function thinTheIce(self)
	local area = self.area
	local missing = THIN_PATCHES - #area:tiles("thin_ice")
	local room = missing > 0
		and grid.around(area, self, 3, function(tile)
			local isBare = tile:hasTag("ground") and terrain.canChange(tile) and not area:entityAt(tile.x, tile.y)
			return isBare and grid.gap(tile, self) >= 3 and grid.gap(tile, game.player) >= 2 and #tile:items() == 0
		end)
	for _ = 1, missing do
		local square = grid.draw(room)
		if square then
			area:setTile(square.x, square.y, "thin_ice")
		end
	end
	return missing > 0
end

local function mirror(self)
	local player, watched = game.player, self:stateOf().watched
	local dx, dy = grid.heading(player, watched or player)
	self:stateOf().watched = { x = player.x, y = player.y }
	return (dx ~= 0 or dy ~= 0) and self:step(dx, dy)
end

function fetch.onTurn(self)
	local hasFallen = thinTheIce(self)
	if boss.advance(self) then
		game.say("The Fetch cracks across, and the splinters get up.")
		servants.call(self, "shard", MOST_SHARDS)
	elseif hasFallen and boss.phase(self) > 1 then
		servants.topUp(self, "shard", MOST_SHARDS)
	end
	local hasMoved = mirror(self)
	if not self.valid or self:status("stunned") then
		return true
	elseif not hasMoved and grid.gap(self, game.player) == 1 then
		self:attack(game.player)
	elseif not self.state.rain and not boss.rests(self) then
		self.state.rest = TURNS_BETWEEN_ICICLES
		boss.startRain(self, ICICLES[boss.phase(self)])
	end
	return true
end

function fetch.onTimer(self)
	boss.landRain(self, ICICLE_DAMAGE, "shot_frost")
end

function fetch.onDeath(self)
	for _, ice in ipairs(self.area:tiles("thin_ice")) do
		self.area:setTile(ice.x, ice.y, terrain.groundOf(self.area))
	end
	boss.fall(self)
end

return fetch
