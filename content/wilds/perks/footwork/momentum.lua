local edge = require("lib.edge")
local grid = require("lib.grid")
local reach = require("lib.reach")
local stride = require("perks.footwork.stride")

return {
	onGained = function()
		stride("momentum")
	end,

	onTick = function(player)
		local from = stride("momentum")
		game.state.heading = from and { grid.heading(from, player) }
	end,

	getDamage = edge(function(foe)
		local last, dx, dy = game.state.heading, reach.heading(game.player, foe)
		return last and last[1] == dx and last[2] == dy and 2
	end),
}
