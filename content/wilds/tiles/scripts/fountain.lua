local landmark = require("lib.landmark")

local function drink(fountain, user)
	local mends = not fountain.state.drunk and user.hp < user.maxHp
	if not (mends or user:status("poisoned") or user:status("burning")) then
		return game.refuse("The water is cold and clear.")
	end
	user:removeStatus("poisoned")
	user:removeStatus("burning")
	game.say("The water does you good.")
	if mends then
		fountain.state.drunk = true
		user:heal(5)
	end
end

return landmark(drink, {
	getDescription = function(fountain)
		return fountain.state.drunk and "Walk into it to wash off poison and fire." or nil
	end,
})
