local servants = require("lib.servants")

return { onDeath = servants.dismiss }
