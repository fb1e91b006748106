local defences = require("lib.world.defences")

local REFLECTED = 3

return {
	getDamage = defences.cap("mirrored", 1, defences.isAlert),

	onDamaged = function(foe, _, source)
		if defences.isAlert(foe) then
			defences.strikeBack(foe, source, REFLECTED)
		end
	end,

	-- It watches even while it is stunned, so that it wakes to copy one step and not five.
	onTick = function(foe)
		foe:stateOf().watched = { x = game.player.x, y = game.player.y }
	end,
}
