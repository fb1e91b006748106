return {
	onWalkedOn = function(_, entity, dx, dy)
		if math.abs(dx) + math.abs(dy) == 1 then
			entity:step(dx, dy)
		end
	end,
}
