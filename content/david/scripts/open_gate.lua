local gates = require("lib.gates")

return {
	onWalkedOff = function(gate)
		gates.update(gate.area)
	end,
}
