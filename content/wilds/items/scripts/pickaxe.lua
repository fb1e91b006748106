local pickaxe = {}

-- Gives back what the armour took off.
function pickaxe.onHit(_, user, target)
	if target.valid and target.def.armour > 0 then
		target:damage(target.def.armour, user)
	end
end

return pickaxe
