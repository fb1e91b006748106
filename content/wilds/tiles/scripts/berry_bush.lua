local landmark = require("lib.landmark")

return landmark(function(bush, user)
	game.say("You pick the berries.")
	user:give("berries")
	bush.area:setTile(bush.x, bush.y, "berry_bush_bare")
end)
