-- Where the player stood when this perk last asked, if they have moved since. In a new area, where they are.
return function(perk)
	local player, state = game.player, game.state
	local x, y, area, last = player.x, player.y, player.area.id, state[perk]
	if last and last.x == x and last.y == y and last.area == area then
		return nil
	end
	local from = last and last.area == area and { x = last.x, y = last.y } or { x = x, y = y }
	state[perk] = { x = x, y = y, area = area }
	return from
end
