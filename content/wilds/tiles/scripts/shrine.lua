local landmark = require("lib.landmark")

local BLESSINGS = {
	{
		text = "Vigour: 2 more health, for good",
		grant = function(player)
			player:raiseMaxHp(2)
		end,
	},
	{
		text = "Mending: all your health back",
		grant = function(player)
			player:heal(player.maxHp)
		end,
	},
	{
		text = "Might: strength for 60 turns",
		grant = function(player)
			player:addStatus("strong", 60)
		end,
	},
}

local function offer(shrine)
	local options = {}
	for index, blessing in ipairs(BLESSINGS) do
		options[index] = blessing.text
	end
	options[#options + 1] = "Not yet"
	shrine:ask("The shrine has one blessing left.", options)
end

return landmark(offer, {
	onChoice = function(shrine, n)
		if BLESSINGS[n] then
			BLESSINGS[n].grant(game.player)
			game.effect("burst", { x = game.player.x, y = game.player.y, color = shrine.def.color })
			shrine.area:setTile(shrine.x, shrine.y, "shrine_spent")
		end
	end,
})
