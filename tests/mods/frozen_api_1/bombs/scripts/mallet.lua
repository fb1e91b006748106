return {
	onHit = function(mallet, user, target, amount)
		assert(mallet.holder == user)
		game.say("Mallet hits {who} for {n}.", { who = target.type, n = amount })
	end,
}
