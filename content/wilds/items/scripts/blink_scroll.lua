local grid = require("lib.grid")

local scroll = {}

-- Only where the player could also have walked, so that it neither strands them nor skips a locked gate.
function scroll.getTargets(item, user)
	return grid.room(user.area, 1, item.def.range)
end

function scroll.onUse(item, user, x, y)
	if x == user.x and y == user.y then
		game.refuse("Choose a square to blink to.")
		return false
	end
	game.effect("burst", { x = user.x, y = user.y, color = item.def.color })
	user:removeStatus("rooted")
	return user:moveTo(x, y)
end

return scroll
