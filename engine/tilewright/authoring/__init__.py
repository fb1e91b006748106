"""What people do with mods besides playing them."""
