-- A gate keeps no record of being open. It asks the area, so it can never disagree with the switch.
local function isOpen(gate)
	return gate.state.starts_open ~= (gate.area.state.flipped == true)
end

return {
	isWalkable = isOpen,

	getSprite = function(gate)
		return isOpen(gate) and "gate_open" or nil
	end,

	getGlyph = function(gate)
		return isOpen(gate) and "_" or nil
	end,
}
