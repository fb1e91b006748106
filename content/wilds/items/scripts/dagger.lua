local dagger = {}

local EXTRA_DAMAGE = 3

function dagger.onHit(_, user, target)
	if target.valid and (target:status("stunned") or target:status("rooted")) then
		game.say("The dagger finds a gap: {amount} more.", { amount = EXTRA_DAMAGE })
		target:damage(EXTRA_DAMAGE, user)
	end
end

return dagger
