local terrain = require("lib.terrain")

return {
	onWalkedOn = function(_, entity, dx, dy)
		if terrain.touches(entity) and math.abs(dx) + math.abs(dy) == 1 then
			entity:step(dx, dy)
		end
	end,
}
