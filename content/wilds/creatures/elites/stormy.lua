local grid = require("lib.grid")

local TURNS_BETWEEN_BOLTS, REACH = 3, 7

return {
	onTick = function(foe)
		local quarry = game.turn % TURNS_BETWEEN_BOLTS == 0 and foe:nearestFoe()
		if quarry and grid.gap(foe, quarry) <= REACH then
			foe.area:spawn("thundercloud", quarry.x, quarry.y):announce({ { x = quarry.x, y = quarry.y } }, "bolt")
		end
	end,
}
