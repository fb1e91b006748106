return {
	isAvailable = function(user)
		return user.hp < user.maxHp
	end,

	getExcuse = function()
		return "You are not tired."
	end,

	onPerform = function(user)
		user:heal(1)
	end,
}
