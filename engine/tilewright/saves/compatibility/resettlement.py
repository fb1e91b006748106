"""Gives the entities of a loaded world the size and solidity that their definitions have now."""

from tilewright.mods.catalog import Catalog
from tilewright.rules.space.room import nearest_room
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity
from tilewright.world.world import World


class Resettlement:
    """One that no longer fits where it stood is moved. With no room anywhere, it stays as it was."""

    def __init__(self, world: World, catalog: Catalog) -> None:
        self.has_changed = False
        self.moved: list[Entity] = []
        self.cramped: list[Entity] = []
        self._world, self._catalog = world, catalog
        outdated = [
            entity
            for area in world.areas.values()
            for entity in (*area.entities, *[world.player] * (area is world.area))
            if entity.size != (now := catalog.entity[entity.type]).size or entity.solid != now.solid
            if ("entity", entity.type) not in catalog.sleeping
        ]
        # Those that need no more room than before come first, and leave some for the others.
        for entity in sorted(
            outdated, key=lambda one: (self._needs_more_room(one), one is not world.player, one.id)
        ):
            self._reshape(entity)
        world.journal.commit()

    def _needs_more_room(self, entity: Entity) -> bool:
        now = self._catalog.entity[entity.type]
        return now.solid and (
            not entity.solid or now.size[0] > entity.size[0] or now.size[1] > entity.size[1]
        )

    def _reshape(self, entity: Entity) -> None:
        now, before, was_solid = (
            self._catalog.entity[entity.type],
            Spot(entity.x, entity.y, entity.size),
            entity.solid,
        )
        self._world.vacate(entity)
        entity.reshape(now.size, now.solid)
        square = nearest_room(self._catalog, entity, entity.area, before)
        if square is None:
            entity.reshape(before.size, was_solid)
            self.cramped.append(entity)
        else:
            if square != (entity.x, entity.y):
                self.moved.append(entity)
            entity.x, entity.y = square
            # What a script announced is the script's own to withdraw.
            entity.intent = entity.intent if entity.intent and entity.intent.is_held else None
            self.has_changed = True
        self._world.occupy(entity)
