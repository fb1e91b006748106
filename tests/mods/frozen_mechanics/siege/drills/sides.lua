return function(area, player, tower)
	assert(player.side == "player" and tower.side == "monsters" and area:entitiesAt(1, 0)[1].side == nil)
	assert(player:nearestFoe() == tower and tower:nearestFoe() == player)
	tower:announce({ { x = 2, y = 2 } }, "oil", { hold = true })
	assert(tower.announced.name == "oil" and tower.announced.squares[1].x == 2)
	tower:setSide("player")
	assert(not tower.isHostile and tower.announced == nil and player:nearestFoe() == nil)
	tower:announce({ { x = 2, y = 2 }, { x = 3, y = 2 } }, "Arrows")
end
