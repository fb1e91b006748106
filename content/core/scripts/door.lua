local locks = require("lib.locks")

local SPRITES = { closed = "door_closed", open = "door_open", locked = "door_locked", smashed = "door_smashed" }
local DESCRIPTIONS = { open = "It stands open.", smashed = "It is in splinters." }

local function isPassable(door)
	return door.state.status == "open" or door.state.status == "smashed"
end

local function unlock(door)
	door.state.status = "open"
	game.say("The key turns, and the door opens.")
end

return {
	isWalkable = isPassable,

	isOpaque = function(door)
		-- A gate of bars that is based on this one says `opaque = false`.
		return door.def.opaque and not isPassable(door)
	end,

	getSprite = function(door)
		-- A door that is based on this one keeps its own sprite until it changes.
		return door.state.status ~= door.def.state.status and SPRITES[door.state.status] or nil
	end,

	getGlyph = function(door)
		return isPassable(door) and "'" or nil
	end,

	getDescription = function(door)
		return DESCRIPTIONS[door.state.status]
	end,

	onBump = function(door, mover)
		if door.state.status == "closed" then
			door.state.status = "open"
			return true
		elseif door.state.status == "locked" and locks.tryKey(mover) then
			unlock(door)
			return true
		end
	end,

	isInteractable = function(door, item, user)
		if door.state.status == "locked" then
			return locks.yieldsTo(door, item, user)
		end
		return door.state.status == "closed" and math.abs(door.x - user.x) + math.abs(door.y - user.y) == 1
	end,

	onInteraction = function(door, item)
		if door.state.status == "closed" then
			door.state.status = "open"
		elseif item:hasTag("key") then
			unlock(door)
			return true
		else
			door.state.status = "smashed"
			game.say("You smash the door.")
			game.effect("shake")
		end
	end,
}
