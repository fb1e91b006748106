-- Hooks that the statuses of elites and wardens share.
local defences = {}

-- A `getDamage` that lets at most `most` through to the bearer of `status`, always or while `holds(victim, attacker, item)`.
function defences.cap(status, most, holds)
	return function(amount, attacker, victim, item)
		if victim:status(status) and (not holds or holds(victim, attacker, item)) then
			return math.min(amount, most)
		end
	end
end

function defences.isAlert(foe)
	return not foe:status("stunned")
end

-- Once a turn, or it and a coat of thorns would answer each other to the death.
function defences.strikeBack(foe, source, amount)
	local state = foe:stateOf()
	if source and source ~= foe and source.valid and source.side and state.struckBack ~= game.turn then
		state.struckBack = game.turn
		source:damage(amount, foe)
	end
end

-- The others of its side in its area.
function defences.comrades(foe)
	local found = {}
	for _, other in ipairs(foe.area:entities()) do
		if other ~= foe and other.side == foe.side then
			found[#found + 1] = other
		end
	end
	return found
end

return defences
