local bat = {}

function bat.onHit(self, _, amount)
	self:heal(amount)
end

return bat
