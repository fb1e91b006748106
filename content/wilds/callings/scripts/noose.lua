local reach = require("lib.reach")
local terrain = require("lib.terrain")

local noose = {}

local DAMAGE, TURNS_HELD, POWDER_REACH = 3, 4, 2

function noose.onWalkedOn(tile, foe)
	if not reach.isFoe(foe) then
		return
	end
	local area, square = tile.area, { x = tile.x, y = tile.y }
	area:setTile(square.x, square.y, tile.state.leaves or terrain.groundOf(area))
	game.say("Your snare catches {foe:the}.", { foe = foe.def })
	for _, caught in ipairs(game.player:status("tripwire") and reach.foes(square, POWDER_REACH) or { foe }) do
		game.effect("burst", { x = caught.x, y = caught.y, color = "#e6ca8e" })
		caught:addStatus("rooted", TURNS_HELD)
		caught:damage(DAMAGE, game.player)
	end
end

return noose
