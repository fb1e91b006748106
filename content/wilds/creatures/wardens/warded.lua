local defences = require("lib.world.defences")

return { getDamage = defences.cap("warded", 0) }
