local terrain = require("lib.terrain")

return {
	isInteractable = function(keg, item, user)
		local isWeapon = item ~= nil and not item.def.thrown and (item.def.damage or terrain.isFiery(item, user))
		return isWeapon and not keg.state.lit or false
	end,

	onInteraction = function(keg)
		game.say("The keg hisses. Get clear!")
		terrain.lightFuse(keg)
	end,

	onTimer = terrain.explode,

	getMarks = function(keg)
		local marks = {}
		for index = 0, keg.state.lit and 8 or -1 do
			marks[#marks + 1] = { x = keg.x + index % 3 - 1, y = keg.y + index // 3 - 1, danger = true }
		end
		return marks
	end,
}
