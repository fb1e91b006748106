-- The endless game: wardens catch up with the player, and foes far from the camp are tougher.
local grid = require("lib.grid")

local hunt = {}

local AREAS_BETWEEN_WARDENS = 10
local WARDENS = { "roaming_tusk", "roaming_mother", "roaming_stag" }
local HEALTH_PER_WARDEN = 2

local function toughen(area)
	local extra = HEALTH_PER_WARDEN * (game.state.sent // 2)
	for _, foe in ipairs(extra > 0 and area:entities() or {}) do
		if foe.isHostile and foe.hp then
			foe:raiseMaxHp(extra)
		end
	end
end

local function sendWarden(area)
	local square = grid.draw(grid.room(area, 7, 12))
	if square then
		local warden = area:spawn(WARDENS[game.state.sent % #WARDENS + 1], square.x, square.y)
		game.state.sent, game.state.lead = game.state.sent + 1, AREAS_BETWEEN_WARDENS
		game.say("{warden} has found you!", { warden = warden.def.title })
		game.effect("shake")
	end
end

function hunt.onStart()
	game.state.sent, game.state.lead = 0, AREAS_BETWEEN_WARDENS + 1
	game.say("No beacon was ever built this far out.")
end

function hunt.onAreaEntered(area)
	local state = area:stateOf()
	if state.hunted then
		return
	end
	state.hunted = true
	game.state.lead = math.max(0, game.state.lead - 1)
	if game.state.lead == 0 and area.biome then
		sendWarden(area)
	end
	toughen(area)
end

function hunt.getHud()
	local label = "Go as far as you can. New areas until a warden finds you: {count}"
	return { { kind = "objective", label = label, values = { count = math.max(1, game.state.lead) } } }
end

return hunt
