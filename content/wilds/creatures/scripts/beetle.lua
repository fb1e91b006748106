-- The built-in `patrol` strikes without warning. This one shows the square that it will enter next.
local beetle = {}

local function ahead(self, dx, dy)
	return self.area:tileAt(self.x + dx, self.y + dy)
end

local function isClear(self, dx, dy)
	local tile = ahead(self, dx, dy)
	local other = tile and self.area:entityAt(tile.x, tile.y)
	return tile and tile:isWalkable(self) and not tile.def.hazard and (not other or other.isPlayer)
end

-- Straight on if it can, else back the way it came, else to one side.
local function chooseWay(self)
	local dx, dy = self.state.dx, self.state.dy
	for _, way in ipairs({ { dx, dy }, { -dx, -dy }, { dy, dx }, { -dy, -dx } }) do
		if isClear(self, way[1], way[2]) then
			self.state.dx, self.state.dy = way[1], way[2]
			return
		end
	end
end

function beetle.onTurn(self)
	local dx, dy, player = self.state.dx, self.state.dy, game.player
	if player.x == self.x + dx and player.y == self.y + dy then
		self:attack(player)
	elseif isClear(self, dx, dy) then
		self:step(dx, dy)
	end
	if self.valid then
		chooseWay(self)
	end
	return true
end

function beetle.getMarks(self)
	local tile = ahead(self, self.state.dx, self.state.dy)
	return tile and tile:isWalkable(self) and { { x = tile.x, y = tile.y, danger = true } } or nil
end

return beetle
