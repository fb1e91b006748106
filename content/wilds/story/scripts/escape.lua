-- Leaving an area is no free escape: each foe next to the player gets a parting blow.
-- Those tagged `ponderous` have no blow that is quick enough.
local grid = require("lib.grid")

local escape = {}

local function partingBlows(area, square)
	for _, foe in ipairs(area:entities()) do
		local isAble = foe.valid and foe.isHostile and not foe:hasTag("ponderous") and not foe:status("stunned")
		if isAble and grid.gap(foe, square) == 1 and game.status == "playing" then
			game.say("{foe} strikes as you flee!", { foe = foe.def.title })
			foe:attack(game.player)
		end
	end
end

function escape.onEdge()
	game.state.stood = nil
	partingBlows(game.area, game.player)
end

-- No hook comes before a link is followed, so the square that the player left is remembered.
function escape.onTurnEnd()
	game.state.stood = { area = game.area.id, x = game.player.x, y = game.player.y }
end

function escape.onAreaEntered(area)
	local stood = game.state.stood
	local left = stood and game.byId(stood.area)
	if left and left ~= area then
		partingBlows(left, stood)
	end
end

return escape
