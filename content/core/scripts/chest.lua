local locks = require("lib.locks")

local function unlock(chest)
	chest.state.locked = false
	game.say("The key turns, and the chest opens.")
end

return {
	getContainer = function(chest)
		return not chest.state.locked
	end,

	getSprite = function(chest)
		if chest.state.locked then
			return { chest.def.sprite, { sprite = "key", x = 3, y = -4 } }
		end
		return #chest:contents() == 0 and "chest_open" or nil
	end,

	getDescription = function(chest)
		if not chest.state.locked then
			return #chest:contents() == 0 and "It is empty." or "Walk into it to see what it holds."
		end
	end,

	onBump = function(chest, mover)
		if chest.state.locked and locks.tryKey(mover) then
			unlock(chest)
			return true
		end
	end,

	isInteractable = function(chest, item, user)
		return chest.state.locked == true and locks.yieldsTo(chest, item, user)
	end,

	onInteraction = function(chest, item)
		if item:hasTag("key") then
			unlock(chest)
			return true
		end
		chest.state.locked = false
		game.say("You smash the lock.")
		game.effect("shake")
	end,
}
