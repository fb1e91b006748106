local estimate = require("lib.estimate")
local levels = require("lib.levels")

return {
	onStart = function()
		local chosen = game.option("start")
		for _, choice in ipairs(chosen ~= "pasture" and game.def("option", "start").choices or {}) do
			if choice.id == chosen then
				game.loadArea(choice.area)
			end
		end
	end,

	onAreaEntered = function(area)
		for _, choice in ipairs(game.def("option", "start").choices) do
			if choice.area == area.type and choice.requires[1] then
				game.award(choice.requires[1])
			end
		end
	end,

	getSummary = function()
		return {
			{ label = "Deaths", value = game.state.deaths, sprite = "core:skull" },
			{ label = "Retries", value = game.state.retries or 0, sprite = "retry" },
		}
	end,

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
