local encounter = require("lib.world.encounter")
local servants = require("lib.servants")

local BITE = 5

return encounter("A young wolf is caught by the leg. It bares its teeth at you.", {
	{
		id = "free",
		text = "Prise the snare open",
		detail = "It bites you for 5, and then fights at your side for as long as it lives.",
		sprite = "wolf",
		isOpen = function(player)
			return player.hp > BITE
		end,
		take = function(spot, player)
			player:damage(BITE, spot.area:spawn("freed_wolf", spot.x, spot.y))
			game.say("The wolf licks its leg, and then your hand.")
		end,
	},
	{
		id = "skin",
		text = "Take its pelt",
		detail = "You gain a fur cloak. Two of its pack will hear.",
		sprite = "fur_cloak",
		take = function(spot, player)
			player:give("fur_cloak")
			game.say("A howl goes up, close by.")
			servants.call({ area = spot.area, def = game.def("entity", "wolf") }, "wolf", 2)
		end,
	},
})
