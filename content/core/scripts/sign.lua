local function textOf(sign)
	return sign.state.text or "The words have worn away."
end

return {
	getDescription = textOf,

	-- Reading takes no turn.
	onBump = function(sign)
		game.refuse(textOf(sign))
	end,
}
