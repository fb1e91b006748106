local reach = require("lib.reach")
local terrain = require("lib.terrain")

local snare = {}

local RANGE, MOST_SET, TURNS_TANGLED = 3, 3, 3

function snare.getTargets(user)
	return reach.lines(user, RANGE, function(tile, entity)
		return reach.isFoe(entity) or (not entity and tile:hasTag("ground") and terrain.canChange(tile))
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
	local foe = user.area:entityAt(x, y)
	if foe then
		game.effect("sprite", { x = x, y = y, sprite = "noose" })
		foe:addStatus("rooted", TURNS_TANGLED)
		return
	end
	local ground = user.area:tileAt(x, y).type
	local noose = user.area:setTile(x, y, "noose")
	noose.state.leaves, noose.state.setIn = ground, game.turn
	takeUpOldest(user.area)
end

return snare
