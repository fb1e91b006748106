return {
	onBump = function(ram, pusher)
		local dx, dy = ram.x - pusher.x, ram.y - pusher.y
		return ram:step(dx, dy) and pusher:step(dx, dy)
	end,
}
