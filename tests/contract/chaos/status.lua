return require("hooks")(30, "onGained onTick onLost")
