local terrain = require("lib.terrain")

return {
	isInteractable = terrain.yields,
	onInteraction = terrain.work,

	onWalkedOn = function(web, entity)
		if entity.hp and entity.type ~= "wilds:spider" then
			entity:addStatus("rooted", 2)
			web.area:setTile(web.x, web.y, terrain.groundOf(web.area))
		end
	end,
}
