local estimate = require("lib.estimate")

local function cleared()
	return game.state.cleared or 0
end

return {
	onEvent = function(name)
		if name == "david:gathered" then
			game.state.cleared = cleared() + 1
			game.state.layout = nil
			game.say("Safe! On to field {number}.", { number = cleared() + 1 })
			game.loadArea("hills")
		end
	end,

	getHud = function()
		return { { label = "Level", value = cleared() + 1, sprite = "core:flag" } }
	end,

	getScore = cleared,

	getEstimate = function()
		return estimate(-cleared())
	end,
}
