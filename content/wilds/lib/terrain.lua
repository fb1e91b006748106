-- What fire, blasts, frost and tools do to tiles.
local terrain = {}

local FIRE_TURNS = 3
local KEG_DAMAGE = 6

--- The rim stays as it is, so that it always matches the next area's.
function terrain.canChange(tile)
	local area = tile and tile.area
	return area ~= nil and tile.x > 0 and tile.y > 0 and tile.x < area.width - 1 and tile.y < area.height - 1
end

function terrain.isBeside(tile, entity)
	return math.abs(tile.x - entity.x) + math.abs(tile.y - entity.y) == 1
end

--- Whether the ground can get at an entity.
function terrain.touches(entity)
	return entity.hp ~= nil and not entity.def.flies
end

local function eachWithin(area, x, y, radius, visit)
	for row = y - radius, y + radius do
		for column = x - radius, x + radius do
			local tile = area:tileAt(column, row)
			if tile then
				visit(tile)
			end
		end
	end
end

--- It blows up a turn later, which leaves time for one step and makes a row of kegs go one by one.
function terrain.lightFuse(keg)
	if not keg.state.lit then
		keg.state.lit = true
		keg:after(1, "fuse")
	end
end

function terrain.explode(keg)
	local area, x, y = keg.area, keg.x, keg.y
	game.say(game.player:canSee(x, y) and "A powder keg blows up!" or "Something blows up!")
	game.effect("shake")
	eachWithin(area, x, y, 1, function(tile)
		game.effect("burst", { x = tile.x, y = tile.y, color = "#f7a838" })
		local victim = area:entityAt(tile.x, tile.y)
		if victim then
			victim:damage(KEG_DAMAGE, keg)
		end
	end)
	area:setTile(x, y, "scorched")
	terrain.blast(area, x, y, 1)
end

--- Returns whether anything caught or melted.
function terrain.ignite(area, x, y)
	local tile = area:tileAt(x, y)
	if not terrain.canChange(tile) then
		return false
	elseif tile:hasTag("explodes") then
		terrain.lightFuse(tile)
	elseif tile:hasTag("ice") then
		area:setTile(x, y, "shallows")
	elseif tile:hasTag("burns") or tile:hasTag("ground") then
		local leaves = tile:hasTag("burns") and "wilds:scorched" or tile.type
		local fire = area:setTile(x, y, "fire")
		fire.state.leaves, fire.state.turns = leaves, FIRE_TURNS
		fire:after(1, "burn")
		local victim = area:entityAt(x, y)
		if victim and terrain.touches(victim) then
			victim:addStatus("burning", FIRE_TURNS)
		end
	else
		return false
	end
	return true
end

--- Breaks what is `breakable`, smashes doors and lights kegs, diagonals included. It hurts nobody.
function terrain.blast(area, x, y, radius)
	eachWithin(area, x, y, radius, function(tile)
		if not terrain.canChange(tile) then
			return
		elseif tile:hasTag("explodes") then
			terrain.lightFuse(tile)
		elseif tile:hasTag("breakable") then
			area:setTile(tile.x, tile.y, "rubble")
		elseif tile:hasTag("cuttable") then
			area:setTile(tile.x, tile.y, "scorched")
		elseif tile:hasTag("door") then
			tile.state.status = "smashed"
		end
	end)
end

--- Turns water to ice, and puts out fire. Returns whether it did either.
function terrain.freeze(area, x, y)
	local tile = area:tileAt(x, y)
	if not terrain.canChange(tile) then
		return false
	elseif tile:hasTag("water") then
		area:setTile(x, y, "ice")
	elseif tile:hasTag("fire") then
		area:setTile(x, y, tile.state.leaves or "scorched")
	else
		return false
	end
	return true
end

--- The tile that is left where something is cut down.
function terrain.groundOf(area)
	local drawn = area.def and area.def.ground
	return drawn or (area.biome and game.def("biome", area.biome).ground) or "rubble"
end

--- Whether an item, or the ammo that it shoots, sets things alight.
function terrain.isFiery(item, user)
	local ammo = item and item.def.ammo and user:equipped("ammo")
	return item ~= nil and (item:hasTag("ignites") or (ammo and ammo:hasTag("ignites")) or false)
end

--- What an item would do to a tile: "burn", "cut", "smash" or nil. What is thrown does its own work.
function terrain.effectOf(item, user, tile)
	if not item or item.def.thrown or not terrain.canChange(tile) or tile.area:entityAt(tile.x, tile.y) then
		return nil
	elseif tile:hasTag("burns") and terrain.isFiery(item, user) then
		return "burn"
	elseif not terrain.isBeside(tile, user) then
		return nil
	elseif tile:hasTag("cuttable") and item:hasTag("blade") then
		return "cut"
	elseif tile:hasTag("breakable") and item:hasTag("smashes") then
		return "smash"
	end
end

function terrain.yields(tile, item, user)
	return terrain.effectOf(item, user, tile) ~= nil
end

function terrain.work(tile, item, user)
	local effect, area = terrain.effectOf(item, user, tile), tile.area
	if effect == "burn" then
		terrain.ignite(area, tile.x, tile.y)
	else
		game.effect("burst", { x = tile.x, y = tile.y, color = tile.def.color })
		area:setTile(tile.x, tile.y, effect == "cut" and terrain.groundOf(area) or "rubble")
	end
end

return terrain
