local skeleton = {}

function skeleton.onDeath(self)
	self.area:spawn("bone_pile", self.x, self.y)
end

return skeleton
