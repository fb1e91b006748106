-- The options that change the player. Those that change the world are read where the world is made.
local challenges = require("lib.challenges")

local rules = { onlyEvents = { "newGround", "bossFell" } }

local HEALTH_MENDED, NIGHT_SIGHT = 4, 4

function rules.onStart()
	local percent = 100
	for _, name in ipairs(challenges()) do
		percent = percent + (game.def("option", name).data.wilds.renown or 0)
	end
	game.state.renownPercent = percent
	for _, name in ipairs({ "frail", "second_life" }) do
		if game.option(name) then
			game.player:addStatus(name)
		end
	end
end

function rules.onEvent(name)
	if name == "bossFell" and game.option("second_life") then
		game.player:addStatus("second_life")
	elseif name == "newGround" then
		if game.option("mending") then
			game.player:heal(HEALTH_MENDED)
		end
		if game.option("night") and game.area.grid == "overworld" and not game.area:is("camp") then
			game.area:setSight(NIGHT_SIGHT)
		end
	end
end

return rules
