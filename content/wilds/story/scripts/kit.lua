-- One of the camp's packs. Taking it removes the others.
local kit = {}

function kit.onBump(self, mover)
	if mover.isPlayer then
		local values = { pack = self.def.title, contents = self.def.description }
		self:ask({ text = "{pack}. {contents}", values = values }, { "Take this one", "Look at the others" })
	end
	return true
end

function kit.onChoice(self, number)
	if number ~= 1 then
		return
	end
	game.state.kit = self.type
	game.say("You take the {pack}.", { pack = self.def.title })
	for _, stack in ipairs(self.def.data.wilds.kit) do
		game.player:give(stack[1], stack[2])
	end
	for _, entity in ipairs(game.area:entities()) do
		if entity:hasTag("kit") then
			entity:remove()
		end
	end
end

return kit
