-- What locked doors and chests have in common.
local locks = {}

local function isBeside(tile, user)
	return math.abs(tile.x - user.x) + math.abs(tile.y - user.y) == 1
end

function locks.yieldsTo(tile, item, user)
	return item ~= nil and isBeside(tile, user) and (item:hasTag("key") or item:hasTag("smashes"))
end

--- Uses up a key from anywhere in the pack. Something heavy in hand spares the key.
function locks.tryKey(mover)
	if mover.inHand and mover.inHand:hasTag("smashes") then
		return false
	end
	for _, item in ipairs(mover:items()) do
		if item:hasTag("key") then
			item:remove(1)
			return true
		end
	end
	game.say("It is locked.")
	return false
end

return locks
