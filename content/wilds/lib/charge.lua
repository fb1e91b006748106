-- A run along a row or a column, for foes that care how it ends.
local grid = require("lib.grid")

local charge = {}

-- The squares that a run at the player would cover, or nil if the player is not on them.
function charge.aim(foe, length)
	local player = game.player
	if foe.x ~= player.x and foe.y ~= player.y then
		return nil
	end
	local dx, dy = grid.heading(foe, player)
	local squares = {}
	for step = 1, length do
		local tile = foe.area:tileAt(foe.x + dx * step, foe.y + dy * step)
		if not tile or not tile:isWalkable(foe) then
			break
		end
		squares[step] = { x = tile.x, y = tile.y }
	end
	return #squares >= grid.gap(foe, player) and squares or nil
end

local function stepIntoLine(foe, dx, dy)
	local x, y, player = foe.x + dx, foe.y + dy, game.player
	local isClear = foe.area:distance(x, y, player.x, player.y, foe) == grid.gap({ x = x, y = y }, player)
	return isClear and foe:step(dx, dy)
end

-- Steps into the player's row or column, whichever is nearer, if nothing stands between. Returns whether it moved.
function charge.lineUp(foe)
	local dx, dy = game.player.x - foe.x, game.player.y - foe.y
	if math.min(math.abs(dx), math.abs(dy)) ~= 1 or math.abs(dx) == math.abs(dy) then
		return false
	elseif math.abs(dx) == 1 then
		return stepIntoLine(foe, dx, 0)
	end
	return stepIntoLine(foe, 0, dy)
end

-- Runs until something is in the way, and hits it. Returns whether that was the player.
function charge.run(foe, squares)
	local area = foe.area
	local dx, dy = grid.heading(foe, squares[1])
	for _, square in ipairs(squares) do
		local victim = area:entityAt(square.x, square.y)
		if victim and victim.hp then
			foe:attack(victim)
			if victim.valid then
				victim:push(dx, dy, 1, foe)
				return victim.isPlayer
			end
		end
		if not foe.valid or not foe:step(dx, dy) or not foe.valid then
			break
		end
	end
	return false
end

return charge
