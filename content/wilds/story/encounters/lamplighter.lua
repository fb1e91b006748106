local encounter = require("lib.world.encounter")
local lantern = require("lib.world.lantern")

local OIL, PRICE = 70, 6

return encounter('"One of us will get home tonight. I have things to trade, either way."', {
	{
		id = "share",
		text = "Give her your oil",
		detail = "Your lantern loses 70 oil. She gives you a trinket.",
		sprite = "heart_stone",
		isOpen = function()
			return lantern.left() >= OIL
		end,
		take = function(_, player)
			lantern.add(-OIL)
			for _, stack in ipairs(game.roll("trinkets")) do
				player:give(stack.type, stack.count)
				game.say("She presses {item:a} into your hand.", { item = game.def("item", stack.type) })
			end
		end,
	},
	{
		id = "buy",
		text = "Buy hers for 6 coins",
		detail = "Your lantern is filled, and what is over makes two fire flasks.",
		sprite = "fire_flask",
		isOpen = function(player)
			return player:count("coin") >= PRICE
		end,
		take = function(_, player)
			player:take("coin", PRICE)
			lantern.add(lantern.FULL)
			player:give("fire_flask", 2)
		end,
	},
})
