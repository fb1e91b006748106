-- The script of an area that has mossy stones.

local tide = require("lib.tide")

return {
	onGenerate = function(area)
		area.state.tide = 0
		area:after(1, "tide")
	end,

	onTimer = function(area)
		area.state.tide = (area.state.tide + 1) % tide.PERIOD
		area:after(1, "tide")
		local david = game.player
		local underfoot = area:tileAt(david.x, david.y)
		if underfoot.type == "david:tide_stone" and tide.covers(underfoot, 0) then
			david:damage(david.hp, underfoot)
		end
	end,
}
