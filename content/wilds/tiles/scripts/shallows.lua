return {
	onWalkedOn = function(_, entity)
		entity:removeStatus("burning")
	end,
}
