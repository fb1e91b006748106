-- Who is an elite, what felling one pays, and who joins a fight once a warden has fallen.
local elites = require("lib.world.elites")
local grid = require("lib.grid")
local perks = require("lib.perks")
local renown = require("lib.renown")

local RED_RISE = 3
local FIRST_ELITES, FIRST_CHAMPIONS = 3, 2
local PERCENT_PER_DANGER, MOST_PERCENT = 6, 50
local FIRST_HORDES, GREAT_HORDES = 2, 5
-- Shades close in while the rest of a band marks squares, so a dodge is no longer free.
local MOST_SHADES = 2
-- One comes with them from other country, so that the road back past the camp is not rats and shades every time.
local STRANGERS = { "spider", "archer", "frost_sprite", "fire_imp", "frog", "puffball", "wisp" }
local RENOWN_FOR_AN_ELITE = 10

local function foesOf(area, accepts)
	local foes = {}
	for _, foe in ipairs(area:entities()) do
		if foe.isHostile and foe.hp and not foe:hasTag("boss") and accepts(foe) then
			foes[#foes + 1] = foe
		end
	end
	return foes
end

-- Ways in are never plain ground, nor two squares inside the rim, so this is not beside one.
local function isAmbushFree(area, tile)
	if tile.x < 2 or tile.y < 2 or tile.x > area.width - 3 or tile.y > area.height - 3 then
		return false
	end
	return #grid.around(area, tile, 1, function(near)
		return not (near:hasTag("ground") or near:hasTag("burns") or near.def.hazard)
	end) == 0
end

-- With no `type`, one more of a kind that is there.
local function reinforce(area, type)
	local foe = grid.draw(foesOf(area, function(one)
		return one.def.ai ~= "still"
	end))
	local square = foe
		and grid.draw(grid.around(area, foe, 4, function(tile)
			return tile:hasTag("ground")
				and not area:entityAt(tile.x, tile.y)
				and isAmbushFree(area, tile)
				and area:distance(tile.x, tile.y, foe.x, foe.y)
		end))
	if square then
		area:spawn(type or foe.type, square.x, square.y)
	end
end

local function isGuarded(area)
	local definition = area.def or game.def("biome", area.biome)
	for _, tag in ipairs(definition.tags) do
		if tag == "guarded" then
			return true
		end
	end
	return false
end

local function percentOfElites(difficulty)
	local isChallenge = game.option("champions")
	if difficulty < (isChallenge and FIRST_CHAMPIONS or FIRST_ELITES) then
		return 0
	end
	return math.min(MOST_PERCENT, PERCENT_PER_DANGER * difficulty) * (isChallenge and 2 or 1)
end

local function pay(foe)
	local area, trait = foe.area, foe:stateOf().trait
	foe:stateOf().trait = nil
	renown.add(RENOWN_FOR_AN_ELITE)
	for _, stack in ipairs(game.roll("elite_spoils")) do
		if area:tileAt(foe.x, foe.y):isWalkable() then
			area:dropItem(stack.type, foe.x, foe.y, stack.count)
		else
			game.player:give(stack.type, stack.count)
		end
	end
	game.emit("eliteFell", { type = foe.type, trait = trait })
end

local on = {}

function on.areaGenerated(event)
	local area = event.area
	local isWild, guarded = area.type == nil, isGuarded(area)
	if isWild and game.option("hordes") and area.difficulty >= FIRST_HORDES then
		for _ = 1, area.difficulty >= GREAT_HORDES and 2 or 1 do
			reinforce(area)
		end
	end
	local hasBounty = isWild and area.rise >= RED_RISE or not isWild and guarded
	if hasBounty or guarded or isWild and game.random(100) <= percentOfElites(area.difficulty) then
		local foe = grid.draw(foesOf(area, function(one)
			return not one:hasTag("fleeting")
		end))
		-- Beside the camp a red area pays all the same, but whoever is there is still learning the keys.
		if foe and (guarded or area.biome ~= "wilds:outskirts" or game.option("champions")) then
			elites.promote(foe)
		end
		if foe and hasBounty then
			elites.postBounty(foe)
		end
	end
	local shades = math.min(MOST_SHADES, game.state.bosses or 0)
	if isWild and shades > 0 and area.difficulty >= FIRST_HORDES then
		reinforce(area, STRANGERS[game.random(#STRANGERS)])
		for _ = 1, shades do
			reinforce(area, "shade")
		end
	end
end

function on.bossFell()
	if game.state.bosses <= MOST_SHADES then
		game.say("The Stag stirs. More of its shades are abroad, and gloams come sooner.")
	end
end

-- One that is tamed is as good as felled.
function on.died(event)
	local foe = event.entity
	local state = foe.area:stateOf()
	if foe:stateOf().trait then
		pay(foe)
	end
	if state.bounty == foe.id then
		state.bounty = nil
		game.emit("bountyWon")
		perks.offer()
	end
end
on.sideChanged = on.died

return {
	onlyEvents = { "areaGenerated", "bossFell", "died", "sideChanged" },

	onEvent = function(name, event)
		on[name](event)
	end,

	getHud = function()
		local foe = game.byId(game.area:stateOf().bounty)
		local trait = foe and foe:stateOf().trait
		local label = trait and "A perk for felling: {foe} ({trait})" or "A perk for felling: {foe}"
		local values = foe and { foe = foe.def.title, trait = trait and game.def("status", trait).title }
		return foe and { { kind = "objective", label = label, values = values } }
	end,
}
