local terrain = require("lib.terrain")

return {
	onWalkedOn = function(snare, entity)
		if terrain.touches(entity) then
			entity:addStatus("rooted", 3)
			entity:damage(2, snare)
			snare.area:setTile(snare.x, snare.y, "snare_sprung")
		end
	end,
}
