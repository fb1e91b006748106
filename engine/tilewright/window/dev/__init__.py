"""What `play --dev` adds to the window: live reloading, a Lua console, and tests made by playing."""
