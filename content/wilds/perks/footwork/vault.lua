local reach = require("lib.reach")

local vault = {}

local SQUARES = 2

-- Only to where the player could also have walked, so that it neither strands them nor skips a locked gate.
function vault.getTargets(user)
	local area, squares = user.area, {}
	for _, way in ipairs(reach.WAYS) do
		local x, y = user.x + way[1] * SQUARES, user.y + way[2] * SQUARES
		local tile = area:tileAt(x, y)
		if tile and tile:isWalkable() and not area:entityAt(x, y) and area:distance(x, y, user.x, user.y) then
			squares[#squares + 1] = { x = x, y = y }
		end
	end
	return squares
end

function vault.onPerform(user, x, y)
	user:removeStatus("rooted")
	user:moveTo(x, y)
end

return vault
