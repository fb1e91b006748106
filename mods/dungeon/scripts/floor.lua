-- Nine rooms in three rows, each round the middle of its own cell. The player starts in the fifth.
local FOES = { { "rat", "rat", "skeleton" }, { "rat", "skeleton", "orc" }, { "skeleton", "orc" } }
local PRIZES = { "sword", "mail", "potion" }

local function fill(area, tile, x1, y1, x2, y2)
	for y = math.min(y1, y2), math.max(y1, y2) do
		for x = math.min(x1, x2), math.max(x1, x2) do
			area:setTile(x, y, tile)
		end
	end
end

local function spot(room)
	return game.random(room.left, room.right), game.random(room.top, room.bottom)
end

-- To the room on the right or below: out, along the edge of the cell, and in.
local function join(area, a, b)
	local x1, y1 = spot(a)
	local x2, y2 = spot(b)
	local x3, y3, x4, y4 = x1, a.y + 3, x2, a.y + 3
	if a.y == b.y then
		x1, x2, x3, y3, x4, y4 = a.right + 1, b.left - 1, a.x + 5, y1, a.x + 5, y2
	else
		y1, y2 = a.bottom + 1, b.top - 1
	end
	fill(area, "passage", x1, y1, x3, y3)
	fill(area, "passage", x3, y3, x4, y4)
	fill(area, "passage", x4, y4, x2, y2)
	area:setTile(x1, y1, game.random(2) == 1 and "core:door" or "passage")
	area:setTile(x2, y2, game.random(2) == 1 and "core:door" or "passage")
end

local function onGenerate(area)
	local depth, rooms = game.state.depth or 1, {}
	for n = 1, 9 do
		local x, y = (n - 1) % 3 * 11 + 5, (n - 1) // 3 * 7 + 3
		local room = { x = x, y = y, top = y - game.random(2), bottom = y + 1 }
		room.left, room.right = x - game.random(2, 4), x + game.random(2, 3)
		fill(area, "core:floor", room.left, room.top, room.right, room.bottom)
		rooms[n] = room
	end
	-- Each row is joined from end to end, and one whole column joins the rows. Any other ways make loops.
	local column, stairs = game.random(0, 2), ({ 1, 3, 7, 9 })[game.random(4)]
	for n, room in ipairs(rooms) do
		if n % 3 ~= 0 then
			join(area, room, rooms[n + 1])
		end
		if n <= 6 and (n % 3 == column or game.random(3) == 1) then
			join(area, room, rooms[n + 3])
		end
		if n ~= 5 then
			for _ = 1, game.random(2) do
				area:spawn(FOES[depth][game.random(#FOES[depth])], spot(room))
			end
			local find, x, y = game.roll("room")[1], spot(room)
			area:dropItem(find.type, x, y, find.count)
		end
	end
	area:setTile(rooms[stairs].x, rooms[stairs].y, "stairs")
	area:dropItem(PRIZES[depth], spot(rooms[2 * game.random(4)]))
end

return { onGenerate = onGenerate }
