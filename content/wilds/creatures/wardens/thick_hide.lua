local defences = require("lib.world.defences")

return { getDamage = defences.cap("thick_hide", 0, defences.isAlert) }
