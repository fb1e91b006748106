-- The score: it grows with new ground, dangerous ground most of all, and with foes that could not be farmed.
local renown = {}

-- Challenges multiply the sum, so that no rounding eats the small amounts.
function renown.total()
	local state = game.state
	return (state.renown or 0) * (state.renownPercent or 100) // 100
end

function renown.add(amount)
	game.state.renown = (game.state.renown or 0) + amount
end

return renown
