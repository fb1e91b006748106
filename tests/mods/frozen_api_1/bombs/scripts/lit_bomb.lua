local blast = require("lib.blast")

return {
	onTimer = function(bomb, name)
		assert(name == "fuse")
		local area, x, y, damage = bomb.area, bomb.x, bomb.y, bomb.state.damage
		bomb:remove()
		blast(area, x, y, damage)
	end,

	getMarks = function(bomb)
		return { { x = bomb.x, y = bomb.y, sprite = "flicker", glyph = "*", color = "#ff0000", danger = true } }
	end,
}
