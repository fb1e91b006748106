"""A player of The Wilds that sees only the report and makes only public moves.

Like a practised player, it knows the numbers of items, foes and tiles. It never looks ahead through the game.
"""
