local scroll = {}

function scroll.onUse(item, user)
	local thunder = item.def.data.wilds.thunder
	game.effect("shake")
	game.sound("crash")
	for _, foe in ipairs(user.area:entities()) do
		if foe.valid and foe.isHostile and user:distanceTo(foe) <= thunder.reach then
			game.effect("burst", { x = foe.x, y = foe.y, color = item.def.color })
			foe:addStatus("stunned", thunder.stun)
			foe:damage(thunder.damage, user)
		end
	end
	return true
end

return scroll
