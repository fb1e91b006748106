"""How the rules call on scripts."""
