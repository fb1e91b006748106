local squares = {}

local MOST_DRAWS = 2000

---A random square of snow with nobody and nothing on it, which `suits` accepts if it is given.
---@param area Area
---@param suits? fun(tile: Tile): boolean
---@return Tile
function squares.pickFree(area, suits)
	-- Most squares are free, so drawing again is cheaper than listing them.
	for _ = 1, MOST_DRAWS do
		local x, y = game.random(0, area.width - 1), game.random(0, area.height - 1)
		local tile = area:tileAt(x, y)
		local isFree = tile.type == "grinch:snow" and not area:entityAt(x, y) and #tile:items() == 0
		if isFree and (not suits or suits(tile)) then
			return tile
		end
	end
	error("the field has too little snow for its pieces, or none far enough from the player or open enough")
end

---Whether all eight squares around it are open, so that a pursuer can be led past it on any side.
---@param tile Tile
---@return boolean
function squares.isClearing(tile)
	for dy = -1, 1 do
		for dx = -1, 1 do
			local beside = tile.area:tileAt(tile.x + dx, tile.y + dy)
			if not beside or not beside:isWalkable() then
				return false
			end
		end
	end
	return true
end

return squares
