return {
	onBump = function(gate, mover)
		local area = gate.area
		if (area.state.keys or 0) == 0 then
			game.refuse("It is locked. Find the key.")
			return false
		end
		area.state.keys = area.state.keys - 1
		area:setTile(gate.x, gate.y, "unlocked_gate")
		mover:moveTo(gate.x, gate.y)
		game.sound("core:open")
		game.say("The key turns.")
		return true
	end,
}
