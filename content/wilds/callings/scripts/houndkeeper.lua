local hounds = require("lib.hounds")

-- Also the script of the perk that brings a second hound.
return {
	onGained = function()
		hounds.muster()
	end,
}
