-- `announce`, for a foe that lands its attacks from its own `onTurn`.
local warning = {}

function warning.give(foe, attack, squares)
	foe:announce(squares, attack)
	foe.state.warnedIn = game.turn
	return true
end

local function pending(foe)
	local announced, saved = foe.announced, foe.state.warning
	if announced and announced.name then
		return announced.name, announced.squares
	end
	-- A save in format 1 holds the attack in the foe's state.
	if saved and saved.x == foe.x and saved.y == foe.y then
		return saved.attack, saved.squares
	end
end

-- Lands the announced attack with `attacks[name](foe, squares)`. Returns whether that takes the foe's turn.
function warning.land(foe, attacks)
	local attack, squares = pending(foe)
	local isFresh = foe.state.warnedIn == game.turn
	foe.state.warning, foe.state.warnedIn = nil, nil
	if attack and isFresh then
		-- One that was given earlier in this very turn still has to let the player answer.
		warning.give(foe, attack, squares)
	elseif attack then
		attacks[attack](foe, squares)
	end
	return attack ~= nil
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
	local _, squares = pending(foe)
	return warning.mark(squares or {}, {})
end

return warning
