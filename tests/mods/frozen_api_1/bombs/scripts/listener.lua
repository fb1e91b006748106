-- Says each engine event the first time that it is heard, once it has checked the event's fields.
local FIELDS = {
	moved = "entity fromX fromY x y",
	bumped = "entity x y",
	attacked = "entity fromX fromY x y squares",
	warned = "entity squares",
	damaged = "entity amount x y",
	healed = "entity amount x y",
	died = "entity x y",
	spawned = "entity x y",
	removed = "entity x y",
	statusGained = "entity status turns",
	statusLost = "entity status",
	pickedUp = "entity item count x y",
	dropped = "item x y",
	used = "user x y usedUp",
	equipped = "entity item slot",
	unequipped = "entity item slot",
	selected = "slot",
	tileChanged = "tile x y",
	areaGenerated = "area",
	areaEntered = "area dx dy",
	asked = "text",
}

return {
	onEvent = function(name, data)
		if FIELDS[name] and not game.state[name] then
			for field in FIELDS[name]:gmatch("%a+") do
				assert(data[field] ~= nil, name .. " lacks " .. field)
			end
			game.state[name] = true
			game.say("Heard " .. name)
		end
	end,
}
