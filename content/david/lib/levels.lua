-- What follows a level. A scenario lists its areas in `data.david.levels`; without a list it has no end.

local levels = {}

local function listed()
	local own = game.def("scenario", game.scenario).data.david
	return own and own.levels
end

local function ofArea()
	return game.area.def.data.david or {}
end

---The list, and where the present area stands in it. An area that is not listed is a trail of its own.
---@return string[] list, integer number
function levels.progress()
	local list, here = listed(), game.area.type
	for number, level in ipairs(list) do
		if level == here then
			return list, number
		end
	end
	local replaced = ofArea().in_place_of
	for number, level in ipairs(list) do
		if level == replaced then
			return list, number
		end
	end
	return { here }, 1
end

---How many fields of an endless game lie behind.
---@return integer
function levels.cleared()
	return game.state.cleared or 0
end

function levels.advance()
	if not listed() then
		game.state.cleared = levels.cleared() + 1
		game.state.layout = nil
		game.say("Safe! On to field {number}.", { number = levels.cleared() + 1 })
		game.loadArea(game.area.type)
		return
	end
	local list, number = levels.progress()
	if number == #list then
		game.win("The whole flock is home. Deaths on the way: {deaths}.", { deaths = game.state.deaths })
	else
		local following = ofArea().next or list[number + 1]
		game.say("Safe! On to {level}.", { level = game.def("area", following).title })
		game.loadArea(following)
	end
end

return levels
