local missile = {}

function missile.onHit(item, user, target)
	-- Only the top of a pile shows, and nothing must hide a warden's ember.
	if not target.valid and not target:hasTag("boss") and user.area:tileAt(target.x, target.y):isWalkable() then
		user.area:dropItem(item.type, target.x, target.y)
	end
end

return missile
