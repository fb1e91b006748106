return {
	onStart = function()
		if game.option("level") == "second" then
			game.loadArea("bailey")
		end
	end,

	onGoalsMet = function()
		if game.area.type == "siege:gate" then
			game.award("inside")
			game.loadArea("bailey")
			return true
		end
	end,
}
