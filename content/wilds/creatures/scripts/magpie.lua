local grid = require("lib.grid")

local magpie = {}

local MOST_COINS = 10

-- Only what glitters and can be replaced: never a weapon, a key or an ember.
local function choosePrize(player)
	local coins = player:count("coin")
	if coins > 0 then
		return { type = "wilds:coin", count = math.min(coins, MOST_COINS) }
	end
	for _, item in ipairs(player:items()) do
		if item:hasTag("potion") then
			return { type = item.type, count = 1 }
		end
	end
end

function magpie.onTurn(self)
	if self.state.prize then
		self.state.rested = not self.state.rested
		if self.state.rested then
			self:behave("flee")
		end
		return true
	end
	local prize = grid.gap(self, game.player) == 1 and choosePrize(game.player)
	if not prize then
		return false
	end
	game.player:take(prize.type, prize.count)
	self.state.prize = prize
	game.say(
		prize.count == 1 and "The magpie snatches {item:a}!" or "The magpie snatches {count} {item:plural}!",
		{ item = game.def("item", prize.type), count = prize.count }
	)
	self:behave("flee")
	return true
end

-- Straight into the pack, since it may die over water.
function magpie.onDeath(self)
	local prize = self.state.prize
	if prize then
		game.player:give(prize.type, prize.count)
		game.say("You have it back.")
	end
end

return magpie
