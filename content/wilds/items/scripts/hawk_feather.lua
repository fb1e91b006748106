local feather = {}

function feather.onHit(_, user, target)
	if target.valid and (user:distanceTo(target) or 0) >= 2 then
		target:damage(1, user)
	end
end

return feather
