-- What the bosses share: phases, pauses, things that fall from above, and their end.
local grid = require("lib.grid")
local rewards = require("lib.rewards")
local servants = require("lib.servants")
local warning = require("lib.warning")

local boss = {}

function boss.phase(foe)
	return foe.state.phase or 1
end

-- Moves on by one phase if its health has fallen far enough. Returns whether it did.
function boss.advance(foe)
	local threshold = foe.def.data.wilds.phases[boss.phase(foe)]
	local isWrathful = boss.phase(foe) == 1 and game.option("wrath")
	if not threshold or (foe.hp * 100 > threshold * foe.maxHp and not isWrathful) then
		return false
	end
	foe.state.phase = boss.phase(foe) + 1
	game.effect("shake")
	game.sound("roar")
	return true
end

-- Counts down `state.rest`, the turns that it lets pass between two announced attacks.
function boss.rests(foe)
	local left = foe.state.rest or 0
	foe.state.rest = math.max(0, left - 1)
	return left > 0
end

-- Marks the player's square and some near it. The timer lets them land even while the boss is stunned.
function boss.startRain(foe, count)
	local room, squares = grid.room(foe.area, 2, 5), { { x = game.player.x, y = game.player.y } }
	for _ = 1, count do
		squares[#squares + 1] = grid.draw(room)
	end
	foe.state.rain = squares
	foe:after(1, "rain")
end

function boss.landRain(foe, damage, sprite)
	local area, squares = foe.area, {}
	for index, square in ipairs(foe.state.rain or {}) do
		squares[index] = { x = square.x, y = square.y }
	end
	foe.state.rain = nil
	for _, square in ipairs(area == game.area and squares or {}) do
		game.effect("sprite", { x = square.x, y = square.y, sprite = sprite })
		local victim = area:entityAt(square.x, square.y)
		if victim and victim ~= foe and not victim:status("ghostly") then
			victim:damage(damage, foe)
		end
	end
end

-- The player has turned its own idea against it.
function boss.outwit(foe, turns, text)
	game.say(text)
	game.effect("shake")
	game.sound("crash")
	foe:addStatus("stunned", turns)
	game.emit("wardenOutwitted", { type = foe.type })
end

function boss.marks(foe)
	return warning.mark(foe.state.rain or {}, warning.marks(foe))
end

function boss.fall(foe)
	servants.dismiss(foe)
	game.effect("shake")
	game.effect("burst", { x = foe.x, y = foe.y, color = foe.def.color })
	game.state.bosses = (game.state.bosses or 0) + 1
	game.area.state.sealed = nil
	game.player:heal(game.player.maxHp)
	-- The adventure ends with the Stag, and has gifts of its own for that.
	if foe.type ~= "wilds:hollow_stag" then
		rewards.offer(foe)
	end
	game.emit("bossFell", { type = foe.type })
end

return boss
