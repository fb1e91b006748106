-- Hooks for someone or something by the road that offers one choice, once.
-- Each choice has an `id`, `text`, `detail`, `sprite`, `take(spot, player)`, and perhaps `isOpen(player)`.
local grid = require("lib.grid")
local landmark = require("lib.landmark")

local NEAR = 3

return function(greeting, choices)
	local function offer(self, player)
		for _, other in ipairs(self.area:entities()) do
			if other.isHostile and grid.gap(other, player) <= NEAR then
				return game.refuse("Not with a foe so near.")
			end
		end
		local rows = {}
		for index, choice in ipairs(choices) do
			local enabled = not choice.isOpen or choice.isOpen(player)
			rows[index] = {
				id = choice.id,
				text = choice.text,
				detail = choice.detail,
				sprite = choice.sprite,
				enabled = enabled,
			}
		end
		self:ask(greeting, rows, { cancel = true })
	end

	return landmark(offer, {
		onChoice = function(self, number)
			local spot = { area = self.area, x = self.x, y = self.y }
			game.emit("encounter", { id = self.type:match(":(.*)"), choice = choices[number].id })
			game.effect("burst", { x = spot.x, y = spot.y, color = self.def.color })
			self:remove()
			choices[number].take(spot, game.player)
		end,
	})
end
