-- Stepping on sets off the next tile's `onWalkedOn`, so one step is all that a slide needs.
return {
	onWalkedOn = function(_, entity, dx, dy)
		entity:step(dx, dy)
	end,
}
