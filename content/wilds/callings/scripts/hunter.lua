local hunter = {}

-- The shot is spent after this, so the quiver ends as it began.
function hunter.onHit(user, target)
	local bow, ammo = user.inHand, user:equipped("ammo")
	local isShot = bow and bow.def.ammo and ammo and ammo:hasTag(bow.def.ammo)
	if isShot and target.valid and target:status("rooted") and game.state.shotSavedIn ~= game.turn then
		game.state.shotSavedIn = game.turn
		user:give(ammo.type)
	end
end

return hunter
