-- A number under `data.wilds` of what the player wears, or nil.
return function(slot, power)
	local item = game.player:equipped(slot)
	local data = item and item.def.data.wilds
	return data and data[power]
end
