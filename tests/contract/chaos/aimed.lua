return {
	getTargets = function(user)
		return user.area:entities()
	end,
}
