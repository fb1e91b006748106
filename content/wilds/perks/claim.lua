local claims = require("lib.claims")
local perks = require("lib.perks")
local rewards = require("lib.rewards")

return {
	onPerform = function()
		if claims.owed("gifts") > 0 then
			rewards.show()
		else
			perks.show()
		end
	end,
}
