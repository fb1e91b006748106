-- Awards the badges. It comes before the quest among the scripts, since nothing runs after a win.
local callings = require("lib.callings")
local challenges = require("lib.challenges")
local grid = require("lib.grid")
local perks = require("lib.perks")
local reach = require("lib.reach")

local on = {}

local function awardIf(isDone, badge)
	if isDone then
		game.award(badge)
	end
end

local function awardForBlow(foe)
	local player, state = game.player, game.state
	local weapon = player.inHand
	awardIf(weapon and weapon:is("dagger") and (foe:status("stunned") or foe:status("rooted")), "gap_in_the_guard")
	awardIf(grid.gap(player, foe) >= 5, "long_shot")
	state.killsAtOnce = state.killedIn == game.turn and state.killsAtOnce + 1 or 1
	state.killedIn = game.turn
	awardIf(state.killsAtOnce >= 3, "three_at_a_blow")
end

local function awardForCause(foe, source)
	if not source then
		awardIf(foe:status("burning") or foe:status("poisoned"), "slow_burn")
	elseif source == game.player then
		awardForBlow(foe)
	elseif source.isHostile then
		awardIf(source ~= foe, "crossfire")
	elseif source.type and game.def("tile", source.type) then
		game.award("lie_of_the_land")
		awardIf(source:hasTag("explodes"), "powder")
	end
end

function on.died(event)
	local foe, area = event.entity, game.area:stateOf()
	if not foe.isHostile or foe.area ~= game.area then
		return
	end
	awardForCause(foe, event.source)
	for _, trait in ipairs(game.hasBadge("champion") and {} or game.defs("status", "elite")) do
		awardIf(foe:status(trait), "champion")
	end
	area.felled = (area.felled or 0) + 1
	if reach.isCalm() then
		awardIf(area.felled >= 3 and not area.hasHurt, "untouched")
		awardIf(game.player.hp <= 3, "close_call")
		awardIf(game.area.difficulty >= 7 and game.area.biome, "deep_end")
	end
end

function on.bumped(event)
	awardIf(event.entity.isHostile and reach.isFoe(game.area:entityAt(event.x, event.y)), "skittles")
end

function on.equipped()
	local player = game.player
	awardIf(player:equipped("helmet") and player:equipped("armour") and player:equipped("trinket"), "well_dressed")
end

function on.newGround()
	awardIf(game.area.biome and game.area.grid ~= "overworld", "underfoot")
	awardIf(game.state.explored >= 25, "wayfarer")
end

function on.perkTaken()
	awardIf(#perks.held() >= 6, "well_schooled")
end

function on.encounter()
	game.award("crossroads")
end

function on.wardenOutwitted()
	game.award("outwitted")
end

function on.bossFell()
	local bosses = game.state.bosses or 0
	game.award("giant_killer")
	awardIf(not game.area:stateOf().hasHurt, "flawless")
	awardIf(bosses >= 2, "two_embers")
	awardIf(bosses >= 4, "no_end")
end

function on.beaconLit()
	local calling, count = callings.current(), #challenges()
	game.award("beacon")
	if calling and calling.data.wilds and calling.data.wilds.badge then
		game.award(calling.data.wilds.badge)
	end
	awardIf(game.turn < 600, "swift")
	awardIf(count >= 1, "daring")
	awardIf(count >= 3, "legend")
end

function on.bought()
	game.award("customer")
end

local heard = {}
for name in pairs(on) do
	heard[#heard + 1] = name
end

return {
	onlyEvents = heard,
	onEvent = function(name, event)
		on[name](event)
	end,
}
