-- Where the player stood when this perk last asked, if they have moved since. In a new area, where they are.
-- It runs every turn, and one number is much quicker to keep than a table.
local SIDE = 1024

return function(perk)
	local player, state = game.player, game.state
	local here, last = (game.area.id * SIDE + player.y) * SIDE + player.x, state[perk]
	if last == here then
		return nil
	end
	state[perk] = here
	local from = last and last // SIDE // SIDE == here // SIDE // SIDE and last or here
	return { x = from % SIDE, y = from // SIDE % SIDE }
end
