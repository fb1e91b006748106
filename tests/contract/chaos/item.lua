return require("hooks")(40, "onUse onHit onTimer onChoice")
