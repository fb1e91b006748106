-- Seats the angler in the camp, and shows her quest.
local fishing = {}

-- Whether a tile and the one to its right have open ground all round, so that filling them blocks nothing.
local function hasRoom(tile)
	for y = tile.y - 1, tile.y + 1 do
		for x = tile.x - 1, tile.x + 2 do
			local near = tile.area:tileAt(x, y)
			if not near or not near:isWalkable() or tile.area:entityAt(x, y) then
				return false
			end
		end
	end
	return true
end

-- Looking for room, where a patch would redraw the map, still works when the camp changes or other mods move in.
local function settle(area)
	if area.type ~= "wilds:camp" or #area:entities("angler") > 0 then
		return
	end
	for _, tile in ipairs(area:tiles("wilds:grass")) do
		if tile.x > 1 and hasRoom(tile) then
			area:spawn("angler", tile.x, tile.y)
			area:setTile(tile.x + 1, tile.y, "pool")
			return
		end
	end
end

fishing.onAreaEntered = settle

-- This also runs when the mod is turned on in a saved game, where the player may be in the camp already.
function fishing.onStart()
	settle(game.area)
end

function fishing.getHud()
	if game.state.quest == "open" then
		local hasCarp = game.player:count("golden_carp") > 0
		local label = hasCarp and "Show the angler the golden carp" or "Catch the golden carp"
		return { { kind = "objective", label = label, sprite = "golden_carp" } }
	end
end

return fishing
