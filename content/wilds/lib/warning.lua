-- Attacks that are shown a turn ahead, for foes whose rule the built-in behaviours do not cover.
local warning = {}

function warning.give(foe, attack, squares)
	foe.state.warning = { attack = attack, squares = squares, turn = game.turn, x = foe.x, y = foe.y }
	game.sound("core:warn")
	return true
end

-- Being moved spoils an attack, as it does a built-in one.
local function pending(foe)
	local given = foe.state.warning
	return given and given.x == foe.x and given.y == foe.y and given or nil
end

local function copyOf(squares)
	local copy = {}
	for index, square in ipairs(squares) do
		copy[index] = { x = square.x, y = square.y }
	end
	return copy
end

-- Lands the announced attack with `attacks[name](foe, squares)`. Returns whether that takes the foe's turn.
function warning.land(foe, attacks)
	local given = pending(foe)
	if not given then
		foe.state.warning = nil
		return false
	end
	-- A foe that acts twice in a turn still has to let the player answer.
	if given.turn < game.turn then
		local attack, squares = attacks[given.attack], copyOf(given.squares)
		foe.state.warning = nil
		attack(foe, squares)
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
	local given = pending(foe)
	return warning.mark(given and given.squares or {}, {})
end

return warning
