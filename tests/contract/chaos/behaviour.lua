return require("hooks")(50, "onAct onStrike")
