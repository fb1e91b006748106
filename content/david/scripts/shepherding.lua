-- What holds in every level of every scenario.

local flock = require("lib.flock")
local gaits = require("lib.gaits")

return {
	onStart = function()
		game.state.deaths = 0
	end,

	onAreaEntered = function(area)
		area.state.flock = #flock.strays(area)
		for _, entity in ipairs(area:entities()) do
			if entity:hasTag("monster") then
				gaits.plan(entity)
			end
		end
	end,

	onEdge = function()
		game.player:damage(game.player.hp)
		return true
	end,

	getHud = function()
		local area = game.area
		local safe = area.state.flock - #flock.strays(area)
		local entries = {
			{ label = area.def.description },
			{ label = "Sheep", value = safe, max = area.state.flock, sprite = "sheep", color = "#f7edcf" },
			{ label = "Deaths", value = game.state.deaths, sprite = "core:skull" },
		}
		if (area.state.keys or 0) > 0 then
			entries[#entries + 1] = { label = "Keys", value = area.state.keys, sprite = "key" }
		end
		return entries
	end,
}
