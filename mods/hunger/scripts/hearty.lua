-- Appended to a food. It returns nothing, which leaves the food's other scripts to say whether one is used up.
local TURNS_WELL_FED = 30

return {
	onUse = function(_, user)
		if game.hasTag("survival") then
			user:addStatus("well_fed", TURNS_WELL_FED)
		end
	end,
}
