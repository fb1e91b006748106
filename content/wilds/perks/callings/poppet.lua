local reach = require("lib.reach")

return {
	onDamaged = function(_, amount)
		for _, foe in ipairs(reach.foes()) do
			if foe:status("hexed") then
				foe:damage(2 * amount)
			end
		end
	end,
}
