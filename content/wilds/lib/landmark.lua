-- Hooks for a tile that does one thing when it is walked into or clicked, whatever is in hand.
local terrain = require("lib.terrain")

return function(use, hooks)
	hooks = hooks or {}

	function hooks.onBump(tile, mover)
		use(tile, mover)
		return true
	end

	function hooks.isInteractable(tile, _, user)
		return terrain.isBeside(tile, user)
	end

	function hooks.onInteraction(tile, _, user)
		use(tile, user)
	end

	return hooks
end
