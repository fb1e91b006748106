local wanderer = {}

-- The engine names every killer but the player's own hand.
function wanderer.onDeath(self, source)
	if source == self and self.hp == 0 then
		game.lose("Killed by what you threw.")
	end
end

return wanderer
