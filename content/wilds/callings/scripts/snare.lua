local reach = require("lib.reach")
local terrain = require("lib.terrain")

local snare = {}

local RANGE, MOST_SET = 3, 3

function snare.getTargets(user)
	return reach.lines(user, RANGE, function(tile, entity)
		return not entity and tile:hasTag("ground") and terrain.canChange(tile)
	end, reach.stopsShots)
end

local function takeUpOldest(area)
	local set = area:tiles("noose")
	table.sort(set, function(one, other)
		return one.state.setIn < other.state.setIn
	end)
	if #set > MOST_SET then
		area:setTile(set[1].x, set[1].y, set[1].state.leaves)
	end
end

function snare.onPerform(user, x, y)
	local ground = user.area:tileAt(x, y).type
	local noose = user.area:setTile(x, y, "noose")
	noose.state.leaves, noose.state.setIn = ground, game.turn
	takeUpOldest(user.area)
end

return snare
