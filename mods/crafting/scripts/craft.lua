local craft = {}

-- The engine does not check `data`, so one mod's slip must not break everyone's menu.
local function faultOf(recipe)
	if type(recipe) ~= "table" or type(recipe.makes) ~= "string" or type(recipe.needs) ~= "table" then
		return "It must have data.crafting.makes, an item, and data.crafting.needs, a table."
	elseif not game.def("item", recipe.makes) then
		return "There is no item '{name}' to make.", recipe.makes
	end
	for name, count in pairs(recipe.needs) do
		if type(name) ~= "string" or math.type(count) ~= "integer" or count < 1 then
			return "It must need a whole number of '{name}', from 1 up.", name
		elseif not game.def("item", name) then
			return "There is no item '{name}' to make it from.", name
		end
	end
end

local function row(user, id)
	local recipe = game.def("entry", id).data.crafting
	local fault, name = faultOf(recipe)
	if fault then
		return {
			id = id,
			text = "Broken recipe {id}",
			values = { id = id, name = name },
			detail = fault,
			enabled = false,
		}
	end
	local made, parts, hasAll = game.def("item", recipe.makes), {}, true
	for name, needed in pairs(recipe.needs) do
		local held = user:count(name)
		local values = { item = game.def("item", name).title, held = held, needed = needed }
		table.insert(parts, { text = "{item} {held}/{needed}", values = values })
		hasAll = hasAll and held >= needed
	end
	local detail = { text = "{parts}", values = { parts = parts } }
	return { id = id, text = made.title, sprite = made.sprite, detail = detail, enabled = hasAll }
end

function craft.onPerform(user)
	local rows = {}
	for _, id in ipairs(game.defs("entry", "recipe")) do
		table.insert(rows, row(user, id))
	end
	user:ask("What will you make?", rows, { cancel = true })
end

-- A greyed row cannot be chosen, so the parts are all there.
function craft.onChoice(user, _, id)
	local recipe = game.def("entry", id).data.crafting
	for name, count in pairs(recipe.needs) do
		user:take(name, count)
	end
	user:give(recipe.makes)
	game.say("You make {item:a}.", { item = game.def("item", recipe.makes) })
	game.sound("core:equip")
	game.takeTurn()
end

return craft
