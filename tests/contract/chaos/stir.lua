local ITEMS = { "coin", "hat", "dart", "pipe", "lance", "flask", "band" }
local ENTITIES = { "imp", "crate", "ooze", "wisp", "troll", "serpent", "fog" }
local TILES = { "rune", "box", "core:floor", "core:wall" }

local function pick(list)
	return list[game.random(1, math.max(1, #list))]
end

local function offset()
	return game.random(-1, 1), game.random(-1, 1)
end

-- Each is given an area, a square of it, an entity and a thing, any of which an earlier deed may have removed.
-- stylua: ignore
local DEEDS = {
	function(area, x, y) return area.valid and area:setTile(x, y, pick(TILES)) end,
	function(area, x, y) return area.valid and area:spawn(pick(ENTITIES), x, y) end,
	function(area, x, y) return area.valid and area:dropItem(pick(ITEMS), x, y, game.random(5)) end,
	function(area, x, y, who) return area.valid and who:moveTo(x, y, area) end,
	function(area, x, y, who) game.state.far = area:distance(x, y, 0, 0, who) end,
	function(area, x, y) pcall(function() area:tileAt(x, y):store(pick(ITEMS), 2) end) end,
	function(_, x, y, who) game.state.near = { who:distanceTo(x, y), who:fits(x, y), #who:lines(), #who:neighbours(), who:lineTo(x, y) ~= nil } end,
	function(area, _, _, who) who:swap(pick(area:entities()) or game.player) end,
	function(_, _, _, who) who:step(offset()) end,
	function(_, _, _, who) who:push(offset()) end,
	function(_, _, _, who, thing) who:damage(game.random(4), thing) end,
	function(_, _, _, who) who:heal(game.random(9)) end,
	function(_, _, _, who) who:attack(pick(who.area:entities()) or game.player) end,
	function(_, _, _, who) who:behave(pick({ "chase", "wander", "flee", "patrol", "follow" })) end,
	function(_, _, _, who) who:setSide(pick({ "player", "player", "monsters", "imps", false }) or nil) end,
	function(_, x, y, who) who:announce({ { x = x, y = y } }, "bang", { hold = game.random(4) == 1 }) end,
	function(_, _, _, who) who:addStatus("gift") end,
	function(_, _, _, who) who:removeStatus("gift") game.award("stirred") end,
	function(_, _, _, _, thing) return thing.valid and game.random(3) == 1 and thing:ask("?", { { text = "a", id = 1, enabled = false }, "b" }, { cancel = true }) end,
	function(_, _, _, who) return who.valid and who:give(pick(ITEMS), game.random(5)) end,
	function(_, _, _, who) who:take(pick(ITEMS), game.random(2)) end,
	function(_, _, _, who) return who.isPlayer or who:remove() end,
	function(_, _, _, who) who:addStatus("itch", 2) end,
	function(_, _, _, who) who:removeStatus("itch") end,
	function(_, _, _, who) local item = pick(who:items()) return item and pcall(item.equip, item) end,
	function(area, _, _, who) local item = who:equipped("helmet") or pick(area:items()) return item and item:remove(1) end,
	function(_, _, _, _, thing) thing.state.n = game.random(0, 5) end,
	function(_, _, _, who, thing) thing.state = { who.id, { n = 0.5, [7] = true } } end,
	function(_, _, _, _, thing) table.insert(thing:stateOf("core"), 1, "x") end,
	function(_, _, _, _, thing) table.remove(thing:stateOf("core")) end,
	function(_, _, _, _, thing) thing:after(game.random(3), "ring") end,
	function(_, _, _, _, thing) return thing.valid and game.random(3) == 1 and thing:ask("?", { "a", "b" }) end,
	function(_, _, _, _, thing) game.emit("noise", { thing = thing }) end,
	function(_, _, _, _, thing) game.state.kept = thing.id end,
	function() game.state = { kept = game.state.kept, area = game.area.id } end,
	function() return game.random(4) == 1 and game.loadArea(pick({ "hall", game.player.def.size[1] == 1 and "cell" or "yard", "yard" })) end,
	function() return game.random(4) == 1 and pick({ game.win, game.lose, game.refuse, error })("so") end,
}

---Does a few things, rarely enough that hooks which set off hooks die down.
return function(percent, subject)
	while game.random(100) <= percent do
		local area = game.random(4) == 1 and game.byId(game.state.area) or subject and subject.area or game.area
		local x, y = game.random(0, area.width - 1), game.random(0, area.height - 1)
		local who =
			pick({ game.player, subject and subject.isPlayer ~= nil and subject or pick(area:entitiesAt(x, y)) })
		who = who or pick(area:entities()) or game.player
		local things = { who, area, area:tileAt(x, y), subject or who, pick(who:items()) or who }
		pick(DEEDS)(area, x, y, who, game.random(4) == 1 and game.byId(game.state.kept) or pick(things))
	end
	return game.random(2) == 1
end
