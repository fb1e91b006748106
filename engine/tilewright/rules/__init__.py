"""What a move does to the world."""
