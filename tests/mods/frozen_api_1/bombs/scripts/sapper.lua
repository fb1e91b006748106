return {
	onTurn = function(sapper)
		return sapper.hp < sapper.maxHp or sapper:behave("chase")
	end,

	onHit = function(_, target, amount)
		game.say("Sapper hits {who} for {n}.", { who = target.type, n = amount })
	end,

	onDamaged = function(_, amount, source)
		game.say("Sapper loses {n} to {who}.", { n = amount, who = source.type })
	end,

	onDeath = function(_, source)
		game.say("Sapper falls to {who}.", { who = source.type })
	end,
}
