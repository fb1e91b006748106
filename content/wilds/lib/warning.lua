-- `announce`, for a foe whose own script chooses when to land its attacks.
local warning = {}

function warning.give(foe, attack, squares)
	foe:announce(squares, attack, { hold = true })
	foe.state.warning = { attack = attack, turn = game.turn }
	return true
end

local function copyOf(squares)
	local copy = {}
	for index, square in ipairs(squares) do
		copy[index] = { x = square.x, y = square.y }
	end
	return copy
end

local function pendingSquares(foe)
	local given = foe.state.warning
	if given and given.squares then
		-- A save in format 1 holds the squares here, and the place from which the foe must not have moved.
		return given.x == foe.x and given.y == foe.y and copyOf(given.squares) or nil
	end
	local announced = given and foe.announced
	return announced and announced.name and announced.squares or nil
end

-- Lands the announced attack with `attacks[name](foe, squares)`. Returns whether that takes the foe's turn.
function warning.land(foe, attacks)
	local given, squares = foe.state.warning, pendingSquares(foe)
	if not squares then
		foe.state.warning = nil
		return false
	end
	-- One that was given in this very turn still has to let the player answer.
	if given.turn < game.turn then
		foe.state.warning = nil
		foe:announce(nil)
		attacks[given.attack](foe, squares)
	end
	return true
end

-- Hits whatever is on the squares by now, friend or foe.
function warning.strike(foe, squares, color)
	local area = foe.area
	for _, square in ipairs(squares) do
		game.effect("flash", { x = square.x, y = square.y, color = color })
		local victim = area:entityAt(square.x, square.y)
		if victim and victim ~= foe and victim.hp and foe.valid then
			foe:attack(victim)
		end
	end
end

function warning.mark(squares, marks)
	for _, square in ipairs(squares) do
		marks[#marks + 1] = { x = square.x, y = square.y, danger = true }
	end
	return marks
end

function warning.marks(foe)
	return warning.mark(pendingSquares(foe) or {}, {})
end

return warning
