return require("hooks")(40, "onGenerate onTimer onChoice")
