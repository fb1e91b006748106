return require("hooks")(30, "onWalkedOn onWalkedOff onInteraction onBump onTimer onChoice", {
	isWalkable = function(tile)
		if tile.state.n == 3 then
			return not tile.def.walkable
		end
	end,
	getAreaLink = function(tile)
		return tile.state.n == 4 and { area = "hall", x = 0, y = 0 } or nil
	end,
})
