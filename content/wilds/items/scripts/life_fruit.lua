local fruit = {}

function fruit.onUse(item, user)
	user:raiseMaxHp(item.def.data.wilds.growth)
	return true
end

return fruit
