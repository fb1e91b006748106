local landmark = require("lib.landmark")

local NEAR = 5

return landmark(function(fire, user)
	for _, other in ipairs(fire.area:entities()) do
		if other.isHostile and math.abs(other.x - user.x) + math.abs(other.y - user.y) <= NEAR then
			return game.refuse("You cannot rest with a foe so near.")
		end
	end
	if user.hp == user.maxHp then
		return game.refuse("You need no rest yet. The fire will keep.")
	end
	user:heal(8)
	game.say("You rest until the fire burns down.")
	fire.area:setTile(fire.x, fire.y, "campfire_out")
end)
