return function(_, player, tower)
	assert(tower:stat("zeal") == 1 and tower:stat("secret") == 0)
	assert(player:stat("zeal") == 7 and player:status("sworn") == math.maxinteger)
	assert(player:stat("core:max_hp") == 0)
	assert(tower:addStatus("sworn") and tower:stat("zeal") == 5)
	tower:removeStatus("sworn")
	assert(tower:stat("zeal") == 1 and player:equipped("quiver") == nil)

	player:damage(99)
	assert(player.hp == 1 and player:status("sworn") == nil, "the oath saves its bearer once")
end
