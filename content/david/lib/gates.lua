local gates = {}

---Opens the gates if every plate has a weight on it. Otherwise shuts those that nobody stands in.
---@param area Area
function gates.update(area)
	local isWeighed = true
	for _, plate in ipairs(area:tiles("plate")) do
		isWeighed = isWeighed and area:entityAt(plate.x, plate.y) ~= nil
	end
	for _, gate in ipairs(area:tiles(isWeighed and "gate" or "open_gate")) do
		if not area:entityAt(gate.x, gate.y) then
			area:setTile(gate.x, gate.y, isWeighed and "open_gate" or "gate")
		end
	end
end

return gates
