-- The endless game: wardens catch up with the player, and foes far from the camp are tougher.
local grid = require("lib.grid")

local hunt = {}

local AREAS_BETWEEN_WARDENS = 8
local WARDENS = { "roaming_tusk", "roaming_moth", "roaming_mother", "roaming_fetch", "roaming_giant", "roaming_stag" }
local HEALTH_PER_WARDEN = 2
local TEMPERS = { "fierce", "strong", "savage", "dire" }
local TURNS_OF_TEMPER = 99

-- Biomes limit how many foes an area holds, so past the first warden it is the foes themselves that grow.
local function wardensPassed()
	return math.max(0, game.state.sent - 1)
end

local function toughen(area)
	local extra = HEALTH_PER_WARDEN * wardensPassed()
	for _, foe in ipairs(extra > 0 and area:entities() or {}) do
		if foe.isHostile and foe.hp then
			foe:raiseMaxHp(extra)
		end
	end
end

local function enrage(area)
	local temper = TEMPERS[math.min(wardensPassed(), #TEMPERS)]
	for _, foe in ipairs(temper and area:entities() or {}) do
		if foe.isHostile then
			for _, other in ipairs(TEMPERS) do
				foe:removeStatus(other)
			end
			foe:addStatus(temper, TURNS_OF_TEMPER)
		end
	end
end

-- With open ground all round it, which the largest needs.
local function spawnWarden(area)
	local room, warden = grid.room(area, 7, 12), nil
	while not warden and #room > 0 do
		local square = grid.draw(room)
		if #grid.around(area, square, 1) == 9 then
			warden = area:spawn(WARDENS[game.state.sent % #WARDENS + 1], square.x, square.y)
		end
	end
	return warden
end

local function sendWarden(area)
	local warden = spawnWarden(area)
	if warden then
		game.state.sent, game.state.lead = game.state.sent + 1, AREAS_BETWEEN_WARDENS
		game.say("{warden:the} has found you!", { warden = warden.def })
		game.effect("shake")
		if wardensPassed() > 0 then
			game.say("The Wilds grow angrier. From here on, foes are tougher.")
		end
	end
end

function hunt.onStart()
	game.state.sent, game.state.lead = 0, AREAS_BETWEEN_WARDENS + 1
	game.say("No beacon was ever built this far out.")
end

function hunt.onAreaEntered(area)
	local state = area:stateOf()
	if not state.hunted then
		state.hunted = true
		game.state.lead = math.max(0, game.state.lead - 1)
		-- A warden's attacks cannot be dodged in a dark passage.
		if game.state.lead == 0 and area.biome and area.grid == "overworld" then
			sendWarden(area)
		end
		toughen(area)
	end
	enrage(area)
end

function hunt.getHud()
	local label = "Go as far as you can. A warden will find you in {count|# new area|# new areas}"
	return { { kind = "objective", label = label, values = { count = math.max(1, game.state.lead) } } }
end

return hunt
