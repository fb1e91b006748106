return {
	onBump = function(self, mover)
		local area, x, y = self.area, self.x, self.y
		local dx, dy = x - mover.x, y - mover.y
		local beyond = area:tileAt(x + dx, y + dy)
		local own = beyond and beyond.def.data.david
		if own and own.filled then
			self:remove()
			area:setTile(beyond.x, beyond.y, own.filled)
			game.effect("burst", { x = beyond.x, y = beyond.y, color = "#b4bacb" })
		elseif not self:step(dx, dy) then
			game.refuse("The boulder will not go that way.")
			return false
		end
		mover:step(dx, dy)
		return true
	end,
}
