local tide = require("lib.tide")

return {
	isWalkable = function(stone, entity)
		return entity.isPlayer and not tide.covers(stone, 0)
	end,

	getSprite = function(stone)
		return tide.covers(stone, 0) and { "water", "sunken_stone" } or nil
	end,

	getGlyph = function(stone)
		return tide.covers(stone, 0) and "~" or nil
	end,

	getMarks = function(stone)
		if tide.covers(stone, 1) and not tide.covers(stone, 0) then
			return { { x = stone.x, y = stone.y, sprite = "core:danger", danger = true } }
		end
	end,
}
