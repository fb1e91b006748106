local terrain = require("lib.terrain")

return {
	-- Only a flame makes it a target: a field of highlights would hide the foes from anyone with a blade.
	isInteractable = function(tile, item, user)
		return terrain.effectOf(item, user, tile) == "burn"
	end,

	onInteraction = terrain.work,
}
