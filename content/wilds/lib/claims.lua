-- Gifts and perks can be put off. While any is owed, the player has the action that brings its menu back.
local claims = {}

function claims.owed(kind)
	return game.state[kind .. "Owed"] or 0
end

-- `kind` is "gifts" or "perks".
function claims.add(kind, count)
	game.state[kind .. "Owed"] = math.max(0, claims.owed(kind) + count)
	if claims.owed("gifts") + claims.owed("perks") > 0 then
		game.player:addStatus("owed")
	else
		game.player:removeStatus("owed")
	end
end

return claims
