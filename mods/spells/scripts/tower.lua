local tower = { onlyEvents = { "died" } }

function tower.onStart()
	game.player:raiseMaxHp(game.option("health"))
end

function tower.onAreaEntered(area)
	game.say(area.def.description)
end

function tower.onEvent(_, event)
	if event.entity:is("book") then
		game.win("The book snaps shut. Your master need never know.")
	end
end

-- For hints and the solver: climb, and then wear the book down.
function tower.getEstimate()
	local player, goal = game.player, game.area:find("goal")
	return player:distanceTo(goal) + (goal.hp or 0) - 2 * player.hp - 50 * game.area.def.data.spells.floor
end

return tower
