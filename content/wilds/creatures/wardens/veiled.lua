local defences = require("lib.world.defences")

return { getDamage = defences.cap("veiled", 0) }
