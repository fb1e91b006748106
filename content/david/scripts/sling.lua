---The first entity in line. The stone flies over water and pits.
local function fly(area, x, y, dx, dy)
	while true do
		x, y = x + dx, y + dy
		local tile = area:tileAt(x, y)
		if not tile or not (tile:isWalkable() or tile.def.low) then
			return nil
		end
		game.effect("sprite", { x = x, y = y, sprite = "stone" })
		if area:entityAt(x, y) then
			return area:entityAt(x, y)
		end
	end
end

return {
	onBump = function(self, mover)
		local area, x, y = self.area, self.x, self.y
		local dx, dy = x - mover.x, y - mover.y
		self:remove()
		mover:step(dx, dy)
		game.sound("core:shoot")
		local target = fly(area, x, y, dx, dy)
		if target and target:hasTag("monster") then
			game.effect("burst", { x = target.x, y = target.y, color = "#ffe268" })
			game.say("A hit! {monster:the} runs off.", { monster = target.def })
			target:remove()
		else
			game.say("The stone hits no beast.")
		end
		return true
	end,
}
