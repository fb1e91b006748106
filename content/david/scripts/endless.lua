local estimate = require("lib.estimate")
local levels = require("lib.levels")

return {
	getHud = function()
		return { { label = "Level", value = levels.cleared() + 1, sprite = "core:flag" } }
	end,

	getScore = levels.cleared,

	getEstimate = function()
		return estimate(-levels.cleared())
	end,
}
