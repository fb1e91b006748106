local gates = require("lib.gates")

local function update(plate)
	gates.update(plate.area)
end

return {
	onWalkedOn = update,
	onWalkedOff = update,

	getSprite = function(plate)
		return plate.area:entityAt(plate.x, plate.y) and "plate_down" or nil
	end,
}
