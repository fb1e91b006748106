local landmark = require("lib.landmark")

return landmark(function(gate, user)
	if user:count("ember_amber") == 0 or user:count("ember_jade") == 0 then
		return game.refuse("The gate is cold. It needs both embers: the amber and the jade.")
	end
	game.say("The embers flare, and the gate grinds open.")
	game.effect("shake")
	gate.area:setTile(gate.x, gate.y, "ember_gate_open")
end)
