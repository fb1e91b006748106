local function blasts()
	return game.state.blasts or 0
end

return {
	onStart = function()
		game.say("The trial begins.")
	end,

	onAreaEntered = function(area)
		game.say("Entered {area}.", { area = area.type })
	end,

	onTurnEnd = function()
		if game.area.type == "bombs:quarry" and game.player.x == 5 then
			game.win("Out after {n}.", { n = blasts() })
		end
	end,

	onEdge = function(dx, dy)
		game.say("Edge {dx},{dy}.", { dx = dx, dy = dy })
		return true
	end,

	getHud = function()
		local quota = game.def("scenario", game.scenario).data.bombs.quota
		return {
			{ label = "Blasts", value = blasts(), max = quota, sprite = "sheet", color = "#ff8000" },
			{
				kind = "objective",
				label = "Set off {n}",
				values = { n = quota },
				done = blasts() >= quota,
				place = { grid = game.area.grid, x = 0, y = 0 },
			},
		}
	end,

	getMarks = function()
		return { { x = 0, y = 0, glyph = "o" } }
	end,

	getScore = blasts,

	getEstimate = function()
		return 5 - game.player.x
	end,
}
