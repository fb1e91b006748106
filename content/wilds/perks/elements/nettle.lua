local edge = require("lib.edge")
local reach = require("lib.reach")

return {
	getDamage = edge(function(foe)
		return foe:status("poisoned") and -1
	end),

	onHit = function(_, foe)
		if reach.isFoe(foe) then
			foe:addStatus("poisoned", 3)
		end
	end,
}
