return require("hooks")(30, "onTurn onDamaged onDeath onHit onBump onTimer onChoice onStrike")
