-- The Houndkeeper's hounds.
local grid = require("lib.grid")

local hounds = {}

local HEALTH_PER_WARDEN = 3

local function wanted()
	return game.player:status("litter") and 2 or 1
end

local function grow(hound)
	local wardens = game.state.bosses or 0
	local health = hound.def.hp + HEALTH_PER_WARDEN * wardens
	if hound.maxHp < health then
		hound:raiseMaxHp(health - hound.maxHp)
		hound:addStatus("seasoned")
	end
	hound:heal(health)
end

function hounds.here()
	return game.area:entities("hound")
end

-- Nil if there is no room near the player.
function hounds.call()
	for steps = 1, 3 do
		local square = grid.room(game.area, steps, steps)[1]
		local hound = square and game.area:spawn("hound", square.x, square.y)
		if hound then
			grow(hound)
			return hound
		end
	end
end

-- One that was left behind has been replaced, and goes when it is met again.
function hounds.dismissStrays()
	for index, hound in ipairs(hounds.here()) do
		if index > wanted() then
			hound:remove()
		end
	end
end

function hounds.muster()
	local here = hounds.here()
	for _, hound in ipairs(here) do
		grow(hound)
	end
	for _ = #here + 1, wanted() do
		hounds.call()
	end
end

return hounds
