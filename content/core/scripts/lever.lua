local function pull(lever)
	lever.state.on = not lever.state.on
	game.say("The lever clanks.")
	for _, tile in ipairs(lever.area:tiles()) do
		if tile ~= lever and tile:hasTag("wired") and tile.state.wire == lever.state.wire then
			tile.state.on = not tile.state.on
		end
	end
	game.emit("leverPulled", { lever = lever, on = lever.state.on })
end

return {
	getSprite = function(lever)
		return lever.state.on and "lever_on" or nil
	end,

	getGlyph = function(lever)
		return lever.state.on and "/" or nil
	end,

	onBump = function(lever)
		pull(lever)
		return true
	end,

	onInteraction = pull,
}
