local stir = require("stir")

return require("hooks")(40, "onStart onTurnEnd onAreaEntered", {
	onEvent = function(_, data)
		stir(12, data.entity or data.item or data.thing)
	end,
})
