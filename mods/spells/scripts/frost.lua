local REACH, TURNS = 2, 3

return require("lib.mana").spell({
	cost = 4,

	cast = function(user)
		for _, entity in ipairs(user.area:entities()) do
			if entity.isHostile and math.abs(entity.x - user.x) + math.abs(entity.y - user.y) <= REACH then
				game.effect("burst", { x = entity.x, y = entity.y, color = "#8fe3f0" })
				entity:addStatus("frozen", TURNS)
			end
		end
	end,
})
