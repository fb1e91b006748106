return require("hooks")(60, "onPerform onChoice", {
	isAvailable = function(user)
		return user.state.n ~= 2
	end,
})
