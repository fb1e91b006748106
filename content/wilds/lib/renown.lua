-- The score: it grows with new ground, dangerous ground most of all, and with foes that could not be farmed.
local renown = {}

function renown.total()
	return game.state.renown or 0
end

function renown.add(amount)
	game.state.renown = renown.total() + amount
end

return renown
