return function(area, player)
	assert(player:moveTo(3, 2))
	assert(player:canSee(3, 3) and not player:canSee(3, 4), "the hedge is seen, and hides what is behind it")
	assert(player:moveTo(3, 4) and not player:canSee(0, 4))
	area:tileAt(2, 4).state.lifted = true
	assert(player:canSee(0, 4))
end
