return {
	getDamage = function(amount, attacker)
		return attacker.isPlayer and amount + 1 or nil
	end,

	onHit = function(_, target, amount)
		game.say("Hit {target} for {amount}.", { target = target.type, amount = amount })
	end,

	onDamaged = function(_, amount, source)
		game.say("Took {amount} from {source}.", { amount = amount, source = source and source.type or "nobody" })
	end,

	onDeath = function(bearer)
		bearer:heal(1)
		bearer:removeStatus("sworn")
	end,
}
