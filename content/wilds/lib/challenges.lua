-- The options tagged `challenge` that are on and count, by full name.
return function()
	local chosen = {}
	for _, name in ipairs(game.defs("option", "challenge")) do
		local data = game.def("option", name).data.wilds
		if data and game.option(name) and not (data.unless and game.option(data.unless)) then
			chosen[#chosen + 1] = name
		end
	end
	return chosen
end
