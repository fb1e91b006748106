"""The functions and fields that `lua/api.d.lua` describes. Importing this package declares them all."""

from tilewright.scripting.api import areas, entities, game, geometry, menus, things

__all__ = ["areas", "entities", "game", "geometry", "menus", "things"]
