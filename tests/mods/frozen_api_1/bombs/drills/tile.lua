local same = require("wires:lib.same")

return function(area, player)
	local junction, locker = area:find("junction"), area:find("locker")
	same(junction, area:tileAt(2, 2))
	same(game.byId(junction.id), junction)
	same(junction.area, area)
	same(junction.label .. junction.x .. junction.y .. junction.variation, "junction22CROSS")
	same(area:tileAt(3, 2).variation, "HORIZONTAL")
	same(junction.def.name, "Copper wire")
	same(junction:hasTag("bare"), false)
	same(junction:isWalkable(), true)
	same(locker:isWalkable(player), false)
	same(area:tileAt(0, 2):items()[1].holder, area:tileAt(0, 2))

	locker:store("mallet")
	locker:store("bomb", 2)
	local counts = {}
	for _, item in ipairs(locker:contents()) do
		counts[item.type] = (counts[item.type] or 0) + item.count
	end
	same(counts["bombs:bomb"], 4)
	same(counts["bombs:mallet"], 1)
	same(counts["wires:pliers"], nil)

	junction:stateOf().mine = 1
	same(junction:stateOf("bombs").mine, 1)
	same(junction.state.mine, nil)
	junction.state.theirs = 2
	same(junction:stateOf("wires").theirs, 2)
end
