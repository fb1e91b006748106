-- What every run has: renown, a boss's health bar, and the answers to gifts and perks.
local perks = require("lib.perks")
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
		game.emit("newGround", { area = area })
	end
end

function run.onChoice(_, number, id)
	local perk = tostring(id):match("^perk:(.+)")
	if perk then
		perks.take(perk)
	elseif rewards.isAnswer(id) then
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
