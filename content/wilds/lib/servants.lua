-- Foes that exist only while their master does. The master lists their types in `data.wilds.servants`.
local grid = require("lib.grid")

local servants = {}

-- They appear a few steps from the player, never next to them.
function servants.call(master, type, count)
	local room = grid.room(master.area, 4, 7)
	for _ = 1, count do
		local square = grid.draw(room)
		if square then
			master.area:spawn(type, square.x, square.y)
			game.effect("burst", { x = square.x, y = square.y, color = master.def.color })
		end
	end
end

-- Calls one, unless there are `most` already.
function servants.topUp(master, type, most)
	if #master.area:entities(type) < most then
		servants.call(master, type, 1)
	end
end

function servants.dismiss(master)
	for _, type in ipairs(master.def.data.wilds.servants) do
		for _, servant in ipairs(master.area:entities(type)) do
			game.effect("burst", { x = servant.x, y = servant.y, color = servant.def.color })
			servant:remove()
		end
	end
end

return servants
