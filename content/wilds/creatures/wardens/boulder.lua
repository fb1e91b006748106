local boss = require("lib.boss")
local grid = require("lib.grid")
local landmark = require("lib.landmark")

local TURNS_REELING = 4

local function crumble(boulder)
	game.effect("burst", { x = boulder.x, y = boulder.y, color = boulder.def.color })
	boulder:remove()
end

return landmark(function(boulder, user)
	local area, rolled = boulder.area, 0
	local dx, dy = grid.heading(user, boulder)
	while boulder:step(dx, dy) do
		rolled = rolled + 1
	end
	local victim, damage = area:entityAt(boulder.x + dx, boulder.y + dy), boulder.def.damage
	if victim and victim.hp then
		crumble(boulder)
		if victim:hasTag("warden") then
			boss.outwit(victim, TURNS_REELING, "The boulder bursts on the giant, and it reels!")
		end
		victim:damage(damage, user)
	elseif rolled == 0 then
		crumble(boulder)
	end
end)
