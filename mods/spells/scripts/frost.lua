local REACH, TURNS = 2, 3

return require("lib.mana").spell({
	cast = function(user)
		for _, entity in ipairs(user.area:entities()) do
			if entity.isHostile and user:distanceTo(entity) <= REACH then
				game.effect("burst", { x = entity.x, y = entity.y, color = "#8fe3f0" })
				entity:addStatus("frozen", TURNS)
			end
		end
	end,
})
