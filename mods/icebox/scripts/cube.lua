return {
	-- A cube that cannot move returns false, and the push costs no turn.
	onBump = function(cube, mover)
		return cube:step(cube.x - mover.x, cube.y - mover.y)
	end,
}
