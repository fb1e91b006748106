local terrain = require("lib.terrain")

return {
	onWalkedOn = function(_, entity)
		if terrain.touches(entity) then
			entity:addStatus("poisoned", 3)
		end
	end,
}
