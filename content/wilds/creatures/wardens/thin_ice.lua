local boss = require("lib.boss")
local terrain = require("lib.terrain")

local DAMAGE, TURNS_FLOUNDERING = 3, 4

return {
	onWalkedOn = function(ice, entity)
		if not terrain.touches(entity) then
			return
		end
		if entity:status("mirrored") then
			boss.outwit(entity, TURNS_FLOUNDERING, "The Fetch goes through the ice!")
		end
		game.effect("burst", { x = ice.x, y = ice.y, color = ice.def.color })
		entity:damage(DAMAGE, ice)
		ice.area:setTile(ice.x, ice.y, terrain.groundOf(ice.area))
	end,
}
