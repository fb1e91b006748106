-- Leaving an area is no free escape: each foe next to the player gets a parting blow.
-- Those tagged `ponderous` have no blow that is quick enough.
local grid = require("lib.grid")

local escape = {}

local function partingBlows(area, square)
	local left = { x = square.x, y = square.y }
	for _, foe in ipairs(area:entities()) do
		local isNear = grid.gap(foe, left) == 1 and foe.valid and foe.isHostile
		if isNear and not foe:hasTag("ponderous") and not foe:status("stunned") and game.status == "playing" then
			game.say("{foe:the} strikes as you flee!", { foe = foe.def })
			foe:attack(game.player)
		end
	end
end

function escape.onEdge()
	partingBlows(game.area, game.player)
end

-- No hook comes before a link is followed, so those blows are struck just after.
function escape.onAreaEntered(area, from)
	if from and from.area.grid ~= area.grid then
		partingBlows(from.area, from)
	end
end

return escape
