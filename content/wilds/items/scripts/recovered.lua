local missile = {}

function missile.onHit(item, user, target)
	if not target.valid and user.area:tileAt(target.x, target.y):isWalkable() then
		user.area:dropItem(item.type, target.x, target.y)
	end
end

return missile
