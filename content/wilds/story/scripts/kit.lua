-- One of the camp's packs. Taking it removes the others.
local callings = require("lib.callings")

local kit = {}

local function actionOf(pack)
	local calling = pack.data.wilds.calling
	return calling and game.def("action", game.def("status", calling).actions[1])
end

function kit.onBump(self, mover)
	if not mover.isPlayer then
		return true
	end
	local pack, lock, action = self.def, callings.lockOn(self.def), actionOf(self.def)
	local values = { pack = pack.title, contents = pack.description }
	local take = { text = "Take this one", id = "take", sprite = action and action.sprite, enabled = not lock }
	if action then
		take.detail = { text = "{action}: {rule}", values = { action = action.title, rule = action.description } }
	end
	if lock then
		take.text, values.badge, values.deed = "Locked", lock.title, lock.description
	end
	local text = lock and "{pack}. {contents}\nEarn the badge {badge}: {deed}" or "{pack}. {contents}"
	self:ask({ text = text, values = values }, { take, "Look at the others" }, { cancel = true })
	return true
end

function kit.onChoice(self, number)
	if number == 1 then
		callings.take(self.type)
	end
end

function kit.getSprite(self)
	return self.def.sprite and callings.lockOn(self.def) and { self.def.sprite, { sprite = "padlock", x = 4 } } or nil
end

function kit.getDescription(self)
	local lock = callings.lockOn(self.def)
	return lock
		and { text = "{contents} Locked: {deed}", values = { contents = self.def.description, deed = lock.description } }
end

return kit
