-- Buys and sells for coins. `state.page` says which of its prompts is open.
local blurb = require("lib.blurb")

local trader = {}

local SELLING_DIVISOR = 3
local OFFERS_PER_PAGE = 7

local function priceOf(stack)
	local data = game.def("item", stack.type).data.wilds
	return (data and data.price or 0) * stack.count
end

local function priced(stack, price)
	local values = { item = game.def("item", stack.type).title, count = stack.count, price = price }
	if game.def("item", stack.type).asleep then
		return { text = "{item}", values = values }
	end
	return { text = stack.count > 1 and "{item} ({count}): {price} coins" or "{item}: {price} coins", values = values }
end

local function purse(text)
	return { text = text, values = { coins = game.player:count("coin") } }
end

local function showWares(self)
	local options = {}
	for index, stack in ipairs(self.state.wares) do
		options[index] = priced(stack, priceOf(stack))
	end
	table.insert(options, "Sell something")
	table.insert(options, "Leave")
	self.state.page = "wares"
	self:ask(purse('"What will it be?" You have {coins} coins.'), options)
end

local function showWare(self, index)
	self.state.page, self.state.chosen = "ware", index
	self:ask(blurb(self.state.wares[index].type), {
		{ text = "Buy for {price} coins", values = { price = priceOf(self.state.wares[index]) } },
		"Back",
	})
end

local function saleable()
	local stacks = {}
	for _, item in ipairs(game.player:items()) do
		if priceOf(item) >= SELLING_DIVISOR then
			stacks[#stacks + 1] = item
		end
	end
	return stacks
end

local function showOffers(self, first)
	local stacks, options = saleable(), {}
	first = first <= #stacks and first or 1
	for index = first, math.min(#stacks, first + OFFERS_PER_PAGE - 1) do
		options[#options + 1] = priced(stacks[index], priceOf(stacks[index]) // SELLING_DIVISOR)
	end
	self.state.page, self.state.first, self.state.shown = "offers", first, #options
	if #stacks > OFFERS_PER_PAGE then
		table.insert(options, "More")
	end
	table.insert(options, "Back")
	self:ask(purse('"Here is what I would give." You have {coins} coins.'), options)
end

-- The wares of a mod that is off have no price, and wait for it to come back.
local function isForSale(stack)
	if game.def("item", stack.type).asleep then
		game.say("That is not for sale just now.")
		return false
	end
	return true
end

local answers = {}

function answers.wares(self, number)
	if number <= #self.state.wares and isForSale(self.state.wares[number]) then
		showWare(self, number)
	elseif number <= #self.state.wares then
		showWares(self)
	elseif number == #self.state.wares + 1 then
		showOffers(self, 1)
	end
end

function answers.ware(self, number)
	local stack = self.state.wares[self.state.chosen]
	if number ~= 1 or not isForSale(stack) then
		return showWares(self)
	elseif game.player:take("coin", priceOf(stack)) then
		game.say("You buy {item}.", { item = game.def("item", stack.type).title })
		game.sound("core:pick_up")
		game.player:give(stack.type, stack.count)
		table.remove(self.state.wares, self.state.chosen)
	else
		game.say("You have too few coins.")
	end
	showWares(self)
end

function answers.offers(self, number)
	local stacks, first = saleable(), self.state.first
	if self.state.shown ~= math.min(OFFERS_PER_PAGE, #stacks - first + 1) then
		-- A mod has come or gone since these were offered.
		showOffers(self, first)
	elseif number <= self.state.shown then
		local item = stacks[first + number - 1]
		local price = priceOf(item) // SELLING_DIVISOR
		game.say("You sell {item}.", { item = item.def.title })
		item:remove()
		game.player:give("coin", price)
		showOffers(self, first)
	elseif number == self.state.shown + 1 and #stacks > OFFERS_PER_PAGE then
		showOffers(self, first + OFFERS_PER_PAGE)
	else
		showWares(self)
	end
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

function trader.onChoice(self, number)
	answers[self.state.page](self, number)
end

return trader
