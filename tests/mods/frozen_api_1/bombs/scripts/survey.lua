return {
	onGenerate = function(area)
		assert(area.type == nil)
		game.say("Surveyed {biome} at {x},{y}.", { biome = area.biome, x = area.x, y = area.y })
		local depot = game.placeOf("depot")
		assert(depot.grid == "overworld" and depot.x == 3 and depot.y == 0)
	end,
}
