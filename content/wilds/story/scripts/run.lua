-- What every run has: renown, a boss's health bar, and the gift after it.
local renown = require("lib.renown")
local rewards = require("lib.rewards")

local run = { getScore = renown.total }

local RENOWN_PER_DIFFICULTY = 3

function run.onAreaEntered(area)
	local state = area:stateOf()
	if not state.explored then
		state.explored = true
		game.state.explored = (game.state.explored or 0) + 1
		renown.add(RENOWN_PER_DIFFICULTY * area.difficulty)
	end
end

function run.onChoice(_, number)
	if game.state.rewards then
		rewards.take(number)
	end
end

function run.getHud()
	local hud = { { label = "Renown", value = renown.total(), sprite = "core:star" } }
	for _, foe in ipairs(game.area:entities()) do
		if foe:hasTag("boss") then
			hud[#hud + 1] = { label = foe.def.title, value = foe.hp, max = foe.maxHp, color = foe.def.color }
		end
	end
	return hud
end

return run
