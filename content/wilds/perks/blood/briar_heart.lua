local reach = require("lib.reach")

return {
	-- The thorn has no source, or a foe with thorns of its own would answer it for ever.
	onDamaged = function(_, _, foe)
		if reach.isFoe(foe) then
			foe:addStatus("rooted", 3)
			foe:damage(1)
		end
	end,
}
