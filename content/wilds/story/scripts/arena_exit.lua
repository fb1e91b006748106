local exit = {}

function exit.getAreaLink(tile)
	if tile.area.state.sealed then
		return false
	end
end

function exit.getSprite(tile)
	return tile.area.state.sealed and { "stairs_up", "portcullis" } or nil
end

-- The player's arrival shuts it, and the boss's death opens it.
function exit.onWalkedOn(tile, entity)
	for _, foe in ipairs(entity.isPlayer and tile.area:entities() or {}) do
		if foe:hasTag("boss") and not tile.area.state.sealed then
			game.say("The way out is barred while {boss:the} lives.", { boss = foe.def })
			tile.area.state.sealed = true
		end
	end
end

return exit
