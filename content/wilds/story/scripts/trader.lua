-- Buys and sells for coins. A row's id says what it does, so a menu stays right whatever changes behind it.
local blurb = require("lib.blurb")

local trader = {}

local SELLING_DIVISOR = 3
local MENU = { cancel = true }

local function worthOf(stack)
	local data = game.def("item", stack.type).data.wilds
	return (data and data.price or 0) * stack.count
end

local function priceOf(stack)
	return worthOf(stack) * (game.option("lean") and 2 or 1)
end

local function row(id, stack, price)
	local item = game.def("item", stack.type)
	if item.asleep then
		return { id = id, text = item.title, detail = "That is not for sale just now.", enabled = false }
	end
	return {
		id = id,
		text = stack.count > 1 and "{item} ({count}): {price|# coin|# coins}" or "{item}: {price|# coin|# coins}",
		values = { item = item.title, count = stack.count, price = price },
		sprite = item.sprite,
		detail = blurb(stack.type),
	}
end

local function withPurse(text)
	return { text = text, values = { coins = game.player:count("coin") } }
end

local function saleable()
	local stacks = {}
	for _, item in ipairs(game.player:items()) do
		if worthOf(item) >= SELLING_DIVISOR then
			stacks[#stacks + 1] = item
		end
	end
	return stacks
end

local function hasRoomFor(stack)
	local player, most = game.player, game.def("item", stack.type).stack
	local spare = (player.def.slots - #player:items()) * most
	for _, item in ipairs(player:items()) do
		spare = spare + (item.type == stack.type and most - item.count or 0)
	end
	return spare >= stack.count or priceOf(stack) == player:count("coin")
end

-- Selling comes first, so that it is never scrolled out of sight and a stray Enter buys nothing.
local function showWares(self)
	local detail, coins = "He pays a third of what a thing is worth.", game.player:count("coin")
	local rows = { { id = "offers", text = "Sell something", sprite = "coin", detail = detail } }
	for index, stack in ipairs(self.state.wares) do
		local ware = row("buy:" .. index, stack, priceOf(stack))
		ware.enabled = ware.enabled ~= false and priceOf(stack) <= coins
		if ware.enabled and not hasRoomFor(stack) then
			ware.detail = {
				text = "Your pack is full, so it will be left at your feet. {about}",
				values = { about = ware.detail },
			}
		end
		rows[#rows + 1] = ware
	end
	self:ask(withPurse('"What will it be?" You have {coins|0=no coins|# coin|# coins}.'), rows, MENU)
end

local function showOffers(self)
	local rows = { { id = "wares", text = "Back", sprite = "core:arrow_left" } }
	for _, item in ipairs(saleable()) do
		rows[#rows + 1] = row("sell:" .. item.id, item, worthOf(item) // SELLING_DIVISOR)
	end
	self:ask(withPurse('"Here is what I would give." You have {coins|0=no coins|# coin|# coins}.'), rows, MENU)
end

local answers = { wares = showWares, offers = showOffers }

function answers.buy(self, index)
	local stack = self.state.wares[index]
	local item = game.def("item", stack.type)
	if item.asleep then
		game.say("That is not for sale just now.")
	elseif game.player:take("coin", priceOf(stack)) then
		game.say("You buy {item:the}.", { item = item })
		game.sound("core:pick_up")
		game.player:give(stack.type, stack.count)
		game.emit("bought", { type = stack.type })
		table.remove(self.state.wares, index)
	else
		game.say("You have too few coins.")
	end
	showWares(self)
end

function answers.sell(self, id)
	for _, item in ipairs(saleable()) do
		if item.id == id then
			local price = worthOf(item) // SELLING_DIVISOR
			game.say("You sell {item:the}.", { item = item.def })
			item:remove()
			game.player:give("coin", price)
		end
	end
	showOffers(self)
end

-- The menus of a save in format 1 have no ids: `state.page` says which is open.
local function idInOldMenu(state, number)
	if state.page == "ware" then
		return number == 1 and "buy:" .. state.chosen or "wares"
	elseif state.page == "offers" then
		local stacks = saleable()
		local isAsShown = state.shown == math.min(7, #stacks - state.first + 1)
		local item = isAsShown and number <= state.shown and stacks[state.first + number - 1]
		return item and "sell:" .. item.id or number == state.shown + 1 and #stacks <= 7 and "wares" or "offers"
	end
	return number <= #state.wares and "wares" or number == #state.wares + 1 and "offers" or nil
end

function trader.onBump(self, mover)
	if not mover.isPlayer then
		return false
	end
	local bosses = game.state.bosses or 0
	if self.state.stockedAt ~= bosses then
		self.state.stockedAt, self.state.wares = bosses, game.roll(bosses == 0 and "wares" or "fine_wares")
	end
	showWares(self)
	return true
end

function trader.onChoice(self, number, id)
	id = id or idInOldMenu(self.state, number)
	if id then
		local deed, which = id:match("^(%a+):?(%d*)$")
		answers[deed](self, tonumber(which))
	end
end

return trader
