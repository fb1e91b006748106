-- What callings do between uses of their actions.
local callings = require("lib.callings")
local hounds = require("lib.hounds")

local upkeep = { onlyEvents = { "died", "newGround" } }

function upkeep.onAreaEntered()
	local state = game.state
	if state.kit and not state.calling then
		-- The run was saved when a pack held only things.
		callings.adopt(game.def("entity", state.kit))
	elseif state.calling == "wilds:houndkeeper" then
		hounds.dismissStrays()
	end
end

function upkeep.onEvent(name, event)
	local calling = game.state.calling
	if name == "newGround" and calling == "wilds:houndkeeper" then
		hounds.muster()
	elseif name == "died" and calling == "wilds:duellist" and event.source == game.player then
		callings.readyAction()
	end
end

return upkeep
