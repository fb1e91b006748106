-- `state.fish` is how many are left, and `state.line` is nil, "cast" or "bite". Timers move it along.
local pool = {}

local TURNS_TO_BITE, TURNS_TO_RESTOCK = 2, 150

local function bite(self)
	self.state.line = "bite"
	game.say("The float goes under. Strike!")
	game.sound("splash")
	game.effect("text", { x = self.x, y = self.y, text = "Bite!", color = "#ffe268" })
	self:after(1, "escape")
end

local function cast(self, user)
	local trinket = user:equipped("trinket")
	if trinket and trinket.type == "fishing:lucky_lure" then
		bite(self)
	else
		self.state.line = "cast"
		game.say("You cast. Wait for a bite.")
		self:after(TURNS_TO_BITE, "bite")
	end
end

local function land(self, user)
	self.state.line = nil
	self.state.fish = self.state.fish - 1
	self:after(TURNS_TO_RESTOCK, "restock")
	for _, catch in ipairs(game.roll("catch")) do
		user:give(catch.type, catch.count)
		game.say("You land {fish:a}!", { fish = game.def("item", catch.type) })
	end
end

function pool.isInteractable(_, item)
	return item ~= nil and item:hasTag("fishing_rod")
end

-- It returns nothing, since true would use up the rod.
function pool.onInteraction(self, _, user)
	if self.state.line == "bite" then
		land(self, user)
	elseif self.state.line == "cast" then
		game.say("Not yet. Watch the float.")
	elseif self.state.fish > 0 then
		cast(self, user)
	else
		game.refuse("Nothing stirs here. Try another pool.")
	end
end

function pool.onTimer(self, name)
	if name == "bite" then
		bite(self)
	elseif name == "escape" and self.state.line == "bite" then
		self.state.line = nil
		game.say("It got away.")
	elseif name == "restock" then
		self.state.fish = self.state.fish + 1
	end
end

function pool.getSprite(self)
	if self.state.line then
		return { "pool_still", self.state.line == "bite" and "float_under" or "float" }
	end
	return self.state.fish == 0 and "pool_still" or nil
end

function pool.getGlyph(self)
	return self.state.line == "bite" and "!" or nil
end

return pool
