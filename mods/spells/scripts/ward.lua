return require("lib.mana").spell({
	cost = 2,

	cast = function(user)
		user:addStatus("warded", 3)
	end,
})
