return {
	getContainer = function(chute)
		return chute.area:find("locker")
	end,
}
