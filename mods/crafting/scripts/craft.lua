local craft = {}

local function row(user, id)
	local recipe = game.def("entry", id).data.crafting
	local made, parts, hasAll = game.def("item", recipe.makes), {}, true
	for name, needed in pairs(recipe.needs) do
		local held = user:count(name)
		table.insert(parts, ("%s %d/%d"):format(game.def("item", name).title, held, needed))
		hasAll = hasAll and held >= needed
	end
	return { id = id, text = made.title, sprite = made.sprite, detail = table.concat(parts, ", "), enabled = hasAll }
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
	game.say("You make: {item}.", { item = game.def("item", recipe.makes).title })
	game.sound("core:equip")
end

return craft
