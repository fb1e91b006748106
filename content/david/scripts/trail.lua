local estimate = require("lib.estimate")
local levels = require("lib.levels")

return {
	getHud = function()
		local list, number = levels.progress()
		return {
			{ label = "Level", value = number, max = #list, sprite = "core:flag", color = "#70b156" },
		}
	end,

	getEstimate = function()
		local list, number = levels.progress()
		return estimate(#list - number)
	end,
}
