local reach = require("lib.reach")
local terrain = require("lib.terrain")

local stoke = {}

local RANGE, DAMAGE, TURNS_ALIGHT = 4, 4, 5

local function catches(tile)
	return terrain.canChange(tile)
		and (tile:hasTag("ground") or tile:hasTag("burns") or tile:hasTag("fire") or tile:hasTag("explodes"))
end

function stoke.getTargets(user)
	return reach.lines(user, RANGE, function(tile, entity)
		return reach.isTarget(entity) or (not entity and catches(tile))
	end, reach.stopsShots)
end

local function light(area, x, y)
	terrain.ignite(area, x, y)
	local tile, foe = area:tileAt(x, y), area:entityAt(x, y)
	-- It outlasts the cooldown, so that it can still be burst.
	if tile:hasTag("fire") and tile.state.turns then
		tile.state.turns = TURNS_ALIGHT
	end
	if reach.isFoe(foe) then
		foe:addStatus("burning", TURNS_ALIGHT)
	end
end

local function burst(user, centre)
	local area, foes = user.area, reach.foes(centre, 1)
	game.effect("shake")
	game.sound("crash")
	for _, way in ipairs({ { 0, 0 }, table.unpack(reach.WAYS) }) do
		local x, y = centre.x + way[1], centre.y + way[2]
		local other = area:entityAt(x, y)
		if area:tileAt(x, y) and not (other and other.side == user.side) then
			game.effect("burst", { x = x, y = y, color = "#f7a838" })
			terrain.ignite(area, x, y)
		end
	end
	for _, foe in ipairs(foes) do
		user:attack(foe, DAMAGE)
		if foe.valid and user:status("backdraft") then
			local dx, dy = reach.heading(foe:distanceTo(centre) == 0 and user or centre, foe)
			foe:push(dx, dy, 2, user)
		end
	end
end

function stoke.onPerform(user, x, y)
	local foe = user.area:entityAt(x, y)
	if user.area:tileAt(x, y):hasTag("fire") or (foe and foe:status("burning")) then
		burst(user, { x = x, y = y })
	else
		light(user.area, x, y)
	end
end

return stoke
