"""Programs that need no Python: the download, and games exported from mods. Each is a runtime and mods."""
