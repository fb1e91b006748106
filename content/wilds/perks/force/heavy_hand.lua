local reach = require("lib.reach")

return {
	onHit = function(player, foe)
		if reach.isFoe(foe) and player:distanceTo(foe) == 1 then
			local dx, dy = reach.heading(player, foe)
			foe:push(dx, dy, 1, player)
		end
	end,
}
