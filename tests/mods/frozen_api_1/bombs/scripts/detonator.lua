local blast = require("lib.blast")

return {
	onEvent = function(name, data)
		if name == "powered" and data.tile:stateOf().charge then
			game.say("A pulse from {x},{y}.", data.from)
			data.tile:after(1, "charge")
		end
	end,

	-- The wire is another mod's, and this mod's script on it has no `onTimer`.
	onTimer = function(wire, name)
		local state = wire:stateOf()
		blast(wire.area, wire.x, wire.y, state[name], wire)
		state[name] = nil
	end,
}
