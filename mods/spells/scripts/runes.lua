-- A behaviour for any entity: it marks its foe's square and the nearer ones beside it, and strikes a turn later.
return {
	onAct = function(self, fields)
		local foe = self:nearestFoe()
		if not foe then
			return false
		end
		local squares = { foe }
		for _, tile in ipairs(foe:neighbours(fields.data.reach)) do
			if self:distanceTo(tile) < self:distanceTo(foe) then
				table.insert(squares, tile)
			end
		end
		self:announce(squares, "runes")
		return true
	end,

	onStrike = function(self, squares)
		for _, square in ipairs(squares) do
			game.effect("burst", { x = square.x, y = square.y, color = "#c088ec" })
			local victim = self.area:entityAt(square.x, square.y)
			if victim and victim ~= self then
				self:attack(victim)
			end
		end
	end,
}
