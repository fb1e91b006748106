-- A dialogue is a table of pages. The quest is in `game.state`, so it is the same wherever she is met.
local angler = {}

local function lendRod()
	game.state.quest = "open"
	game.player:give("rod")
	game.say("She hands you a fishing rod.")
end

local function reward()
	game.player:take("golden_carp")
	game.player:give("lucky_lure")
	game.state.quest = "done"
	game.say("She looks at it for a long time, lets it go, and unpins the lure from her hat.")
end

-- An option may `act`, and may lead to the `next` page.
local PAGES = {
	greeting = {
		text = "Thirty years I have been after the golden carp. Would you try your luck?",
		{ "Lend me a rod.", act = lendRod, next = "lesson" },
		{ "What is in it for me?", next = "offer" },
		{ "Another time." },
	},
	offer = {
		text = "All the perch you can eat, and my lucky lure.",
		{ "Lend me a rod.", act = lendRod, next = "lesson" },
		{ "Another time." },
	},
	lesson = {
		text = "Use the rod on a pool, and wait. When the float goes under, use it again. Three fish empty a pool.",
		{ "I will remember." },
	},
	waiting = {
		text = "No carp yet? Try the pools in the meadows and the marsh.",
		{ "How is it done, again?", next = "lesson" },
		{ "I will keep at it." },
	},
	rodless = {
		text = "You will not catch it with your hands. I have a spare.",
		{ "Thank you.", act = lendRod },
	},
	carp = {
		text = "Is that... may I hold it?",
		{ "It is yours.", act = reward },
		{ "Not yet." },
	},
	thanks = {
		text = "It is out there again, and a little wiser. I would not have it any other way.",
		{ "Good fishing." },
	},
}

local function firstPage(player)
	if game.state.quest == "done" then
		return "thanks"
	elseif player:count("golden_carp") > 0 then
		return "carp"
	elseif game.state.quest == nil then
		return "greeting"
	end
	return player:count("rod") > 0 and "waiting" or "rodless"
end

local function show(self, name)
	local options = {}
	for number, option in ipairs(PAGES[name]) do
		options[number] = option[1]
	end
	self.state.page = name -- the game may be saved before the answer comes
	self:ask(PAGES[name].text, options)
end

function angler.onBump(self, mover)
	if mover.isPlayer then
		show(self, firstPage(mover))
		return true
	end
end

function angler.onChoice(self, number)
	local option = PAGES[self.state.page][number]
	if option.act then
		option.act()
	end
	if option.next then
		show(self, option.next)
	end
end

return angler
