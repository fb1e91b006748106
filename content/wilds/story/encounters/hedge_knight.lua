local elites = require("lib.world.elites")
local encounter = require("lib.world.encounter")
local servants = require("lib.servants")

local FEE, TURNS_OF_STRENGTH = 10, 80

return encounter('"Nobody has passed in a year. Will you fight me, or learn from me?"', {
	{
		id = "duel",
		text = "Fight",
		detail = "An elite shield knight, and his archer. Win, and you have his spoils and a perk.",
		sprite = "shield_knight",
		take = function(spot)
			local knight = spot.area:spawn("shield_knight", spot.x, spot.y)
			servants.call(knight, "archer", 1)
			elites.promote(knight)
			elites.postBounty(knight)
		end,
	},
	{
		id = "lesson",
		text = "Pay 10 coins for a lesson",
		detail = "Every attack does 2 more damage for 80 turns. Is a warden that near?",
		sprite = "strength_potion",
		isOpen = function(player)
			return player:count("coin") >= FEE
		end,
		take = function(_, player)
			player:take("coin", FEE)
			player:addStatus("strong", TURNS_OF_STRENGTH)
		end,
	},
})
