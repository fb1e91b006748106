-- Only what has been spent is kept, so putting a ring on or taking it off needs no code.
local mana = {}

function mana.left(user)
	return math.max(user:stat("mana") - (user:stateOf().spent or 0), 0)
end

function mana.regain(user)
	local state = user:stateOf()
	state.spent = math.max((state.spent or 0) - 1, 0)
end

-- The hooks of an action that costs mana. With `getTargets`, it is an aimed one.
function mana.spell(spell)
	return {
		getTargets = spell.getTargets,
		isAvailable = function(user)
			return mana.left(user) >= spell.cost
		end,
		onPerform = function(user, x, y)
			local state = user:stateOf()
			state.spent = (state.spent or 0) + spell.cost
			spell.cast(user, x, y)
		end,
	}
end

return mana
