"""What people do with games and mods besides playing them."""
