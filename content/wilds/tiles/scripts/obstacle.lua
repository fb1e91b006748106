local terrain = require("lib.terrain")

return {
	isInteractable = terrain.yields,
	onInteraction = terrain.work,

	-- A blade anywhere in the pack will do for brambles, so that nobody has to change hands for a hedge.
	onBump = function(tile, mover)
		if tile:hasTag("cuttable") and not terrain.yields(tile, mover.inHand, mover) then
			for _, item in ipairs(mover:items()) do
				if terrain.effectOf(item, mover, tile) == "cut" then
					terrain.work(tile, item, mover)
					return true
				end
			end
		end
	end,
}
