return function(area, x, y, damage, source)
	game.state.blasts = (game.state.blasts or 0) + 1
	game.say("Boom at {x},{y}!", { x = x, y = y })
	game.sound("boom")
	game.effect("burst", { x = x, y = y, color = "#ff8000" })
	game.effect("sprite", { x = x, y = y, sprite = "flicker" })
	game.effect("text", { x = x, y = y, text = { text = "{n}", values = { n = damage } } })
	game.effect("flash")
	game.effect("shake")
	for row = y - 1, y + 1 do
		for column = x - 1, x + 1 do
			local tile, victim = area:tileAt(column, row), area:entityAt(column, row)
			if tile and tile:hasTag("breakable") then
				area:setTile(column, row, "core:floor")
			end
			if victim and victim.hp then
				victim:damage(damage, source)
				if victim.valid then
					victim:addStatus("dazed", 2)
				end
			end
		end
	end
end
