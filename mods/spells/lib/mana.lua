-- Only what has been spent is kept, so putting a ring on or taking it off needs no code.
local mana = {}

function mana.left(user)
	return math.max(user:stat("mana") - (user:stateOf().spent or 0), 0)
end

function mana.regain(user)
	local state = user:stateOf()
	state.spent = math.max((state.spent or 0) - 1, 0)
end

local function cost()
	return game.def("action", game.action).data.spells.cost
end

-- The hooks of an action that costs its `data.spells.cost`. With `getTargets`, it is an aimed one.
function mana.spell(spell)
	return {
		getTargets = spell.getTargets,
		getDescription = function()
			local effect = game.def("action", game.action).description
			return { text = "{cost} mana. {effect}", values = { cost = cost(), effect = effect } }
		end,
		isAvailable = function(user)
			return mana.left(user) >= cost()
		end,
		getExcuse = function(user)
			return {
				text = "That takes {cost} mana, and you have {left}.",
				values = { cost = cost(), left = mana.left(user) },
			}
		end,
		onPerform = function(user, x, y)
			local state = user:stateOf()
			state.spent = (state.spent or 0) + cost()
			spell.cast(user, x, y)
		end,
	}
end

return mana
