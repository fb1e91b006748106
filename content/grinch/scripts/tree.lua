local hanging = require("lib.hanging")
local squares = require("lib.squares")

local function isComplete(tree)
	return #tree.state.hung == game.state.decorations
end

local function deposit(tree, player)
	local before = #tree.state.hung
	for _, item in ipairs(player:items()) do
		if item:hasTag("decoration") then
			hanging.hang(tree, item.type)
			item:remove()
		end
	end
	local hung = #tree.state.hung
	if hung == before then
		return
	end
	game.effect("burst", { x = tree.x, y = tree.y, color = "#ffe268" })
	game.sound("hang")
	if isComplete(tree) then
		game.win("The last decoration is up, and the star shines!")
	else
		game.say(
			"You hang {count|a decoration|# decorations}, which leaves {left}.",
			{ count = hung - before, left = game.state.decorations - hung }
		)
	end
end

local function plunder(tree, most)
	local count = math.min(most, #tree.state.hung)
	for _ = 1, count do
		local square = squares.pickFree(tree.area)
		tree.area:dropItem(table.remove(tree.state.hung).type, square.x, square.y)
		game.effect("burst", { x = square.x, y = square.y, color = "#f05a50" })
	end
	if count > 0 then
		game.sound("core:drop")
		game.say("The Grinch flings {count|a decoration|# decorations} off the tree!", { count = count })
	end
end

return {
	onWalkedOn = function(tree, entity)
		if entity.isPlayer then
			deposit(tree, entity)
		elseif entity.def.data.grinch then
			plunder(tree, entity.def.data.grinch.steals or 0)
		end
	end,

	getSprite = function(tree)
		return hanging.layers(tree, isComplete(tree))
	end,
}
