local net = {}

local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

function net.pulse(source)
	game.state.pulses = net.pulses() + 1
	game.sound("click")
	local queue, seen = { source }, { [source.id] = true }
	for _, tile in ipairs(queue) do
		for _, step in ipairs(STEPS) do
			local near = tile.area:tileAt(tile.x + step[1], tile.y + step[2])
			if near and near:hasTag("conducts") and not seen[near.id] then
				seen[near.id] = true
				table.insert(queue, near)
			end
		end
	end
	for _, tile in ipairs(queue) do
		local state = tile:stateOf("wires")
		state.pulses = (state.pulses or 0) + 1
		game.emit("powered", { tile = tile, from = { x = source.x, y = source.y } })
	end
end

function net.pulses()
	return game.state.pulses or 0
end

function net.isLive(tile)
	return tile.state.pulses % 2 == 1
end

return net
