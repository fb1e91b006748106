return {
	onWalkedOn = function(tile, entity)
		if not entity.isPlayer then
			return
		end
		local dog = tile.area:entities("dog")[1]
		if dog and dog.side == "player" then
			game.award("good_dog")
			game.win("Home, both of you. The dog takes the best chair.")
		else
			game.win("Home. It is very quiet.")
		end
	end,
}
