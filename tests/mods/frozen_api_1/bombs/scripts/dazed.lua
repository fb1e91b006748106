local function saying(text)
	return function(entity)
		game.say(text, { who = entity.type })
	end
end

return { onGained = saying("{who} reels."), onTick = saying("{who} sways."), onLost = saying("{who} recovers.") }
