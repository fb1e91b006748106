local edge = require("lib.edge")

return {
	getDamage = edge(function(foe)
		return (foe:status("stunned") or foe:status("rooted") or foe:status("chilled")) and 2
	end),
}
