local terrain = require("lib.terrain")

local SIDES = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }

local function scorch(entity)
	if entity and terrain.touches(entity) then
		entity:addStatus("burning", 3)
	end
end

local function fuelBeside(fire)
	local found = {}
	for _, side in ipairs(SIDES) do
		local tile = fire.area:tileAt(fire.x + side[1], fire.y + side[2])
		if terrain.canChange(tile) and (tile:hasTag("burns") or tile:hasTag("explodes")) then
			found[#found + 1] = tile
		end
	end
	return found
end

-- A fire that is drawn on a map has no timer, so it neither spreads nor goes out.
return {
	onWalkedOn = function(_, entity)
		scorch(entity)
	end,

	onTimer = function(fire)
		local area, x, y = fire.area, fire.x, fire.y
		for _, tile in ipairs(fuelBeside(fire)) do
			terrain.ignite(area, tile.x, tile.y)
		end
		fire.state.turns = fire.state.turns - 1
		if fire.state.turns == 0 then
			area:setTile(x, y, fire.state.leaves)
		else
			fire:after(1, "burn")
			scorch(area:entityAt(x, y))
		end
	end,

	getMarks = function(fire)
		local marks = {}
		for _, tile in ipairs(fire.state.turns and fuelBeside(fire) or {}) do
			marks[#marks + 1] = { x = tile.x, y = tile.y, danger = true }
		end
		return marks
	end,
}
