local defences = require("lib.world.defences")

local function count(foe)
	foe:stateOf().comrades = #defences.comrades(foe)
end

return {
	onGained = count,

	onTick = function(foe)
		local before = foe:stateOf().comrades or 0
		count(foe)
		if foe:stateOf().comrades < before then
			game.say("{foe:the} howls for vengeance!", { foe = foe.def })
			foe:heal(foe.maxHp)
			foe:addStatus("enraged")
		end
	end,
}
