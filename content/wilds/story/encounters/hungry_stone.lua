local encounter = require("lib.world.encounter")
local lantern = require("lib.world.lantern")
local perks = require("lib.perks")

local OIL = 60

return encounter("The stone has a mouth, and it is open.", {
	{
		id = "blood",
		text = "Feed it blood",
		detail = "Your maximum health falls by 4, for good. Choose a perk. It will not take the same blood twice.",
		sprite = "status_tithed",
		isOpen = function(player)
			return not player:status("tithed")
		end,
		take = function(_, player)
			player:addStatus("tithed")
			perks.offer()
		end,
	},
	{
		id = "oil",
		text = "Feed it light",
		detail = "Your lantern loses 60 oil. All your wounds close.",
		sprite = "core:heart",
		isOpen = function(player)
			return lantern.left() >= OIL and player.hp < player.maxHp
		end,
		take = function(_, player)
			lantern.add(-OIL)
			player:heal(player.maxHp)
			game.say("The stone swallows the light, and sinks.")
		end,
	},
})
