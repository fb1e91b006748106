local stride = require("perks.footwork.stride")

local function isMarked(square)
	for _, foe in ipairs(game.area:entities()) do
		local attack = foe.announced
		for _, marked in ipairs(attack and attack.squares or {}) do
			if marked.x == square.x and marked.y == square.y then
				return true
			end
		end
	end
end

return {
	onGained = function()
		stride("riposte")
	end,

	-- The player's statuses tick before the foes strike, so the marks are still down.
	onTick = function(player)
		local from = stride("riposte")
		if from and isMarked(from) and not isMarked(player) then
			player:addStatus("poised", player:status("poised") and 3 or 2)
		end
	end,
}
