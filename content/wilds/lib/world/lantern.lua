-- The lantern burns oil with every turn in the wild. Its level follows from the turn, so no hook runs each turn.
local lantern = { FULL = 120, LOW = 20 }

-- With no warden fallen, with one, and with more.
local TURNS_BETWEEN_GLOAMS = { 8, 6, 4 }

function lantern.isCarried()
	return not game.option("unhurried")
end

local function oilIn(lamp)
	if not lamp then
		return lantern.FULL
	end
	-- In shelter the turn is not read, so that the bar is not worked out again after each one.
	local rate = lamp.rate
	return math.max(0, lamp.oil - (rate > 0 and rate * (game.turn - lamp.since) or 0))
end

function lantern.left()
	return oilIn(game.state.lantern)
end

-- The timer that is set last is the only one that counts.
function lantern.isDue(timer)
	local lamp = game.state.lantern
	return lamp ~= nil and timer == "lantern " .. lamp.timer
end

-- `amount` may be negative. With 0, it only sets the timer for the next thing that will happen.
function lantern.add(amount)
	local area, before = game.area, game.state.lantern
	local oil = math.max(0, math.min(lantern.FULL, oilIn(before) + amount))
	local isSheltered = area:hasTag("lair") or area:hasTag("arena") or area.type == "wilds:camp"
	local rate = (isSheltered or not lantern.isCarried()) and 0 or game.option("hunted") and 2 or 1
	local timer = before and before.timer + 1 or 1
	game.state.lantern = { oil = oil, rate = rate, since = game.turn, timer = timer }
	if rate > 0 then
		local lull = TURNS_BETWEEN_GLOAMS[math.min((game.state.bosses or 0) + 1, #TURNS_BETWEEN_GLOAMS)]
		local toBurn = oil > lantern.LOW and oil - lantern.LOW or oil > 0 and oil or lull
		area:after((toBurn + rate - 1) // rate, "lantern " .. timer)
	end
end

return lantern
