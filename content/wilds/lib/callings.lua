-- A calling is a status tagged `calling`, which brings an action. A pack in the camp gives it, with things to carry.
local callings = {}

function callings.current()
	local name = game.state.calling
	local calling = name and game.def("status", name)
	return calling and not calling.asleep and calling or nil
end

function callings.action()
	local calling = callings.current()
	return calling and calling.actions[1]
end

function callings.readyAction()
	local action = callings.action()
	if action then
		game.setCooldown(action, 0)
	end
end

-- The badge that a pack or a perk is waiting for, or nil.
function callings.lockOn(definition)
	local badge = definition.data.wilds and definition.data.wilds.requires
	return badge and not game.hasBadge(badge) and game.def("badge", badge) or nil
end

function callings.adopt(pack)
	local calling = pack.data.wilds and pack.data.wilds.calling
	if calling then
		game.state.calling = game.def("status", calling).id
		game.player:addStatus(calling)
	end
end

-- One thing is left to put on, which is lesson enough.
local function dress()
	local isLeft = false
	for _, item in ipairs(game.player:items()) do
		if item.def.slot and not game.player:equipped(item.def.slot) then
			if isLeft then
				item:equip()
			end
			isLeft = true
		end
	end
end

function callings.take(type)
	local pack = game.def("entity", type)
	game.state.kit = pack.id
	game.say("You take the {pack}.", { pack = pack.title })
	for _, stack in ipairs(pack.data.wilds.kit) do
		game.player:give(stack[1], stack[2])
	end
	for _, entity in ipairs(game.area:entities()) do
		if entity:hasTag("kit") then
			entity:remove()
		end
	end
	dress()
	callings.adopt(pack)
end

return callings
