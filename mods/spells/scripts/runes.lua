-- A behaviour for any entity: it marks a row or a column through its foe, and strikes it a turn later.
return {
	onAct = function(self, fields)
		local foe, squares = self:nearestFoe(), {}
		if not foe then
			return false
		end
		-- Along the line between them, so that to dodge is to lose one's aim.
		local isAcross = math.abs(foe.x - self.x) >= math.abs(foe.y - self.y)
		for step = -fields.data.reach, fields.data.reach do
			table.insert(squares, isAcross and { x = foe.x + step, y = foe.y } or { x = foe.x, y = foe.y + step })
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
