local landmark = require("lib.landmark")
local terrain = require("lib.terrain")

-- What it held spills onto its square.
return landmark(function(crate)
	game.say(#crate:contents() > 0 and "Something falls out of the crate." or "The crate is empty.")
	game.effect("burst", { x = crate.x, y = crate.y, color = crate.def.color })
	crate.area:setTile(crate.x, crate.y, terrain.groundOf(crate.area))
end)
