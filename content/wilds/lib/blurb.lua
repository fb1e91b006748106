-- An item in one phrase, with the number that matters most, for the row that offers it. Older translations name it.
return function(type)
	local item = game.def("item", type)
	local values = { item = item.title, description = item.description, n = item.armour }
	if item.armour > 0 then
		return { text = "Armour {n}. {description}", values = values }
	elseif item.damage and not item.slot then
		values.n = item.damage
		return { text = "Damage {n}. {description}", values = values }
	end
	return { text = "{description}", values = values }
end
