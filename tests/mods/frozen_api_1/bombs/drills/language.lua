local same = require("wires:lib.same")

local Fuse = {}
Fuse.__index = Fuse

function Fuse:doubled()
	return self.length * 2
end

return function()
	same(setmetatable({ length = 2 }, Fuse):doubled(), 4)
	same(("a1b22"):gsub("%d+", "#"), "a#b#")
	same(utf8.len("été"), 3)
	same(math.random(3, 3) + tonumber("4") // 3, 4)
	same(select("#", next({ 1 })), 2)
	same(select(2, xpcall(error, string.upper, "oops", 0)), "OOPS")
	same(type(rawget(Fuse, "doubled")), "function")
	print("to the log file")
	local wrote = pcall(function()
		_G.leak = true
	end)
	same(wrote, false)
end
