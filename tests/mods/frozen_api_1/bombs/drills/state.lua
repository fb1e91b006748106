local same = require("wires:lib.same")

return function()
	local plan = { 3, 1, 2, name = "é", half = 0.5, nested = { [7] = true } }
	game.state.plan = plan
	plan.name = "changed"
	local kept = game.state.plan
	same(kept.name, "é")
	same(math.type(kept[1]) .. math.type(kept.half), "integerfloat")
	same(kept.nested[7], true)
	table.insert(kept, 4)
	table.sort(kept)
	same(table.remove(kept, 1), 1)
	same(#kept .. table.concat(kept), "3234")

	local keys = {}
	for key in pairs(kept) do
		keys[#keys + 1] = key
	end
	same(table.concat(keys, " "), "1 2 3 half name nested")

	for _, unfit in ipairs({ print, game.player, 1 / 0 }) do
		local stored = pcall(function()
			game.state.unfit = unfit
		end)
		same(stored, false)
	end
end
