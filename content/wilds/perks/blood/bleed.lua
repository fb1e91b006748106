local callings = require("lib.callings")

local bleed = {}

local PRICE = 2

function bleed.isAvailable(user)
	local action = callings.action()
	return user.hp > PRICE and action ~= nil and game.cooldown(action) > 0
end

function bleed.getExcuse(user)
	return user.hp > PRICE and "Your action is ready already." or "You have no blood to spare."
end

function bleed.onPerform(user)
	user:damage(PRICE)
	callings.readyAction()
end

return bleed
