return {
	getDescription = function()
		return "Throws at the nearest foe."
	end,

	getTargets = function(user)
		local foe = user:nearestFoe()
		return foe and { { x = foe.x, y = foe.y } } or {}
	end,

	onPerform = function(user, x, y)
		assert(game.action == "siege:hurl")
		user:attack(user.area:entityAt(x, y))
	end,
}
