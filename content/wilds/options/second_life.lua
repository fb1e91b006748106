local secondLife = {}

local TURNS_BLESSED = 2

function secondLife.onDeath(player)
	if player.hp > 0 then
		return
	end
	player:heal(player.maxHp)
	for _, status in ipairs({ "second_life", "burning", "poisoned", "rooted", "chilled", "stunned" }) do
		player:removeStatus(status)
	end
	game.say("Your lantern gutters, and catches again. You get up.")
	game.effect("flash", { color = "#ffe268" })
	player:addStatus("blessed", TURNS_BLESSED)
end

return secondLife
