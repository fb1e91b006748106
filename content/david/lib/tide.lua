-- The rhythm of the mossy stones. A stone's `lead` is how many turns it runs ahead of its area's tide.

local tide = { PERIOD = 6 }

local TURNS_DRY = 4

---@param stone Tile
---@param turnsFromNow integer
---@return boolean
function tide.covers(stone, turnsFromNow)
	return ((stone.area.state.tide or 0) + stone.state.lead + turnsFromNow) % tide.PERIOD >= TURNS_DRY
end

return tide
