local function towards(from, to)
	return from + math.max(-1, math.min(1, to - from))
end

return {
	onTurn = function(self)
		local player = game.player
		self:moveTo(towards(self.x, player.x), towards(self.y, player.y))
		if self:distanceTo(player) == 0 then
			self:attack(player)
		end
		return true
	end,
}
