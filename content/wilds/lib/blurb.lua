-- An item in one phrase, with the number that matters most, for a prompt that offers it.
return function(type)
	local item = game.def("item", type)
	local values = { item = item.title, description = item.description, n = item.armour }
	if item.armour > 0 then
		return { text = "{item}, armour {n}. {description}", values = values }
	elseif item.damage and not item.slot then
		values.n = item.damage
		return { text = "{item}, damage {n}. {description}", values = values }
	end
	return { text = "{item}. {description}", values = values }
end
