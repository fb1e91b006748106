return require("lib.mana").spell({
	cast = function(user)
		user:addStatus("warded", 3)
	end,
})
