local terrain = require("lib.terrain")

local DAMAGE = 3

--- How they stand once this many turns have been completed. The turn alone decides, so they need no timer.
local function areUp(spikes, turn)
	return (turn + (spikes.state.delay or 0)) % 4 < 2
end

local function stab(spikes)
	local victim = spikes.area:entityAt(spikes.x, spikes.y)
	if not (victim and terrain.touches(victim)) or spikes.area ~= game.area then
		return
	end
	if not spikes.state.watching then
		spikes.state.watching = true
		spikes:after(1, "stab")
	end
	if areUp(spikes, game.turn + 1) and spikes.state.stabbed ~= game.turn then
		spikes.state.stabbed = game.turn
		victim:damage(DAMAGE, spikes)
	end
end

return {
	onWalkedOn = stab,

	onTimer = function(spikes)
		spikes.state.watching = nil
		stab(spikes)
	end,

	getSprite = function(spikes)
		return areUp(spikes, game.turn) and "spikes" or "spikes_down"
	end,

	getGlyph = function(spikes)
		return areUp(spikes, game.turn) and "^" or "_"
	end,

	getMarks = function(spikes)
		return areUp(spikes, game.turn + 1) and { { x = spikes.x, y = spikes.y, danger = true } } or nil
	end,
}
