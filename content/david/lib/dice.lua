---A generator apart from the game's, so that one seed lays out the same field again after a death.
---@param seed integer
---@return fun(least: integer, most: integer): integer
return function(seed)
	local state = seed
	return function(least, most)
		state = state * 6364136223846793005 + 1442695040888963407
		return least + (state >> 33) % (most - least + 1)
	end
end
