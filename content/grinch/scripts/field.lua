-- Sets the field, and tells the player and the solver how the game stands.

local squares = require("lib.squares")

local HEAD_START = 6
-- More than any walk on a field, so that each pick-up and each hanging lowers the estimate.
local ERRAND = 30

local function scatter(area, player, settings)
	local start = squares.pickFree(area)
	player:moveTo(start.x, start.y)
	for _, type in ipairs(settings.pursuers) do
		local lair = squares.pickFree(area, function(tile)
			return area:distance(tile.x, tile.y, start.x, start.y) >= HEAD_START
		end)
		area:spawn(type, lair.x, lair.y)
	end
	local plot = squares.pickFree(area, settings.clearing and squares.isClearing or nil)
	area:setTile(plot.x, plot.y, "tree")
	local kinds = game.defs("item", "decoration")
	local first = game.random(#kinds)
	for number = first, first + settings.decorations - 1 do
		local square = squares.pickFree(area)
		area:dropItem(kinds[number % #kinds + 1], square.x, square.y)
	end
end

local function tree()
	return game.byId(game.state.tree)
end

return {
	onStart = function()
		local area = game.area
		-- A map that has its own tree is played as it is drawn.
		if #area:tiles("tree") == 0 then
			scatter(area, game.player, game.def("scenario", game.scenario).data.grinch)
		end
		game.state.tree = area:tiles("tree")[1].id
		game.state.decorations = #area:items()
		game.say("Bring the decorations to the tree. Never end a move next to the Grinch.")
	end,

	getHud = function()
		return {
			{
				label = "Hung",
				value = #tree().state.hung,
				max = game.state.decorations,
				sprite = "decoration_bauble",
				color = "#f05a50",
			},
			{ label = "Moves", value = game.turn, sprite = "core:footsteps" },
		}
	end,

	getEstimate = function()
		local area, player = game.area, game.player
		local lying, carried = area:items(), #player:items()
		local x, y, nearest = player.x, player.y, ERRAND
		if #lying == 0 or carried == player.def.slots then
			local goal = tree()
			nearest = area:distance(x, y, goal.x, goal.y)
		else
			for _, item in ipairs(lying) do
				local square = item.holder
				nearest = math.min(nearest, area:distance(square.x, square.y, x, y))
			end
		end
		return (2 * #lying + carried) * ERRAND + nearest
	end,
}
