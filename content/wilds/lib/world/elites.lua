-- Making an elite of a foe.
local grid = require("lib.grid")

local elites = {}

-- Traits are dealt like cards, so that a run meets each before any comes again.
local function deal()
	local state = game.state
	if not state.traitsLeft or #state.traitsLeft == 0 then
		state.traitsLeft = game.defs("status", "elite")
	end
	local trait = grid.draw(state.traitsLeft)
	-- The deck of a saved game may hold the trait of a mod that has been removed since.
	local definition = game.def("status", trait)
	return definition and not definition.asleep and trait or deal()
end

-- By default, with the next trait of the deck.
function elites.promote(foe, trait)
	trait = trait or deal()
	foe:addStatus(trait)
	foe:heal(foe.maxHp)
	foe:stateOf().trait = game.def("status", trait).id
end

-- Whoever fells it earns a perk.
function elites.postBounty(foe)
	foe.area:stateOf().bounty = foe.id
end

return elites
