local perks = require("lib.perks")

return {
	onUse = function()
		perks.offer()
		return true
	end,
}
