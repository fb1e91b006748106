-- How each kind of monster picks its next step. A gait returns a direction's name, or nil to stay.

local directions = require("lib.directions")

local HEARING = 2

local gaits = {}

local function canEnter(monster, area, x, y)
	local tile = area:tileAt(x, y)
	if not tile or not tile:isWalkable(monster) then
		return false
	end
	local other = area:entityAt(x, y)
	return not other or other.isPlayer
end

local function isOpen(monster, name)
	return canEnter(monster, monster.area, directions.ahead(monster, name))
end

local function gapToDavid(x, y)
	return math.abs(x - game.player.x) + math.abs(y - game.player.y)
end

function gaits.roam(monster)
	local open, area, x, y = {}, monster.area, monster.x, monster.y
	for _, name in ipairs(directions.names) do
		if canEnter(monster, area, x + directions[name].dx, y + directions[name].dy) then
			open[#open + 1] = name
		end
	end
	return #open > 0 and open[game.random(#open)] or nil
end

function gaits.patrol(monster)
	local facing = monster.state.facing
	if isOpen(monster, facing) then
		return facing
	end
	facing = directions[facing].opposite
	monster.state.facing = facing
	return isOpen(monster, facing) and facing or nil
end

---By the shortest path or, where there is none, as the crow flies.
function gaits.hunt(monster)
	local area, david = monster.area, game.player
	local function steps(x, y)
		return area:distance(x, y, david.x, david.y, monster)
	end
	local measure = steps(monster.x, monster.y) and steps or gapToDavid
	local here = measure(monster.x, monster.y)
	for _, name in ipairs(directions.names) do
		if isOpen(monster, name) and measure(directions.ahead(monster, name)) < here then
			return name
		end
	end
end

function gaits.doze(monster)
	if monster.state.asleep then
		local david = game.player
		if (monster.area:distance(david.x, david.y, monster.x, monster.y) or math.huge) > HEARING then
			return nil
		end
		monster.state.asleep = false
		game.sound("core:warn")
		game.say("The bear wakes!")
	end
	return gaits.hunt(monster)
end

---Picks the step that a monster shows now and takes on its next turn.
---@param monster Entity
function gaits.plan(monster)
	monster.state.heading = gaits[monster.def.data.david.gait](monster)
end

return gaits
