"""One controller for playing a game, under both front ends, and the commands that drive it."""
