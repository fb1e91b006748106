-- Leads through the areas that the scenario lists in `data.david.levels`.

local estimate = require("lib.estimate")

---The list, and where the present area stands in it. An area that is not listed is a trail of its own.
local function progress()
	local levels, here = game.def("scenario", game.scenario).data.david.levels, game.area.type
	for number, level in ipairs(levels) do
		if level == here then
			return levels, number
		end
	end
	return { here }, 1
end

return {
	onEvent = function(name)
		if name ~= "david:gathered" then
			return
		end
		local levels, number = progress()
		if number == #levels then
			game.win("The whole flock is home. Deaths on the way: {deaths}.", { deaths = game.state.deaths })
		else
			game.say("Safe! On to {level}.", { level = game.def("area", levels[number + 1]).title })
			game.loadArea(levels[number + 1])
		end
	end,

	getHud = function()
		local levels, number = progress()
		return {
			{ label = game.area.def.title },
			{ label = "Level", value = number, max = #levels, sprite = "core:flag", color = "#70b156" },
		}
	end,

	getEstimate = function()
		local levels, number = progress()
		return estimate(#levels - number)
	end,
}
