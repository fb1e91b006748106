local skeleton = {}

function skeleton.onDeath(self)
	game.area:spawn("bone_pile", self.x, self.y)
end

return skeleton
