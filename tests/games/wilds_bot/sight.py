"""What the screen shows, read straight from the world, because a report for each move would be too slow."""

from functools import cached_property

from tests.games.wilds_bot.ground import Ground, gap

from tilewright.coordinates import Box, covered
from tilewright.rules.combat import sides, stats
from tilewright.rules.space import tiles
from tilewright.rules.space.sight import has_vision, visible_to
from tilewright.view import stage

GATES = {"core:door", "core:locked_door", "wilds:portcullis", "wilds:arena_exit"}


def bare(name):
    return name.partition(":")[2]


def body(entity):
    """The squares that it stands on."""
    return list(covered(entity.x, entity.y, entity.size))


def holding(player, slot, move):
    return (move,) if player.selected + 1 == slot else (f"select:{slot}", move)


class Sight:
    """Of one moment. From the one before, it keeps the ground if that is unchanged, and who has been seen."""

    def __init__(self, play, before=None):
        self.play, self.rules = play, play.catalog
        self.player, self.area = player, area = play.world.player, play.world.area
        self.place, self.me = tuple(area.place), (player.x, player.y)
        self.hp, self.max_hp = player.hp, stats.max_hp(play, player)
        self.pack = {slot: stack for slot, stack in enumerate(player.inventory, 1) if stack}
        self.worn = {slot: self.rules.item[stack.type] for slot, stack in player.equipment.items()}
        self.seen = before.seen if before else set()
        if unseen := [one for one in area.entities if one.id not in self.seen]:
            lit = visible_to(play, player, Box.of(area), is_blocked=has_vision(play, area))
            self.seen.update(one.id for one in unseen if lit[one.y * area.width + one.x] or one.intent)
        self.hidden = frozenset(one.id for one in unseen) - self.seen
        others = [one for one in area.entities if one.id in self.seen]
        self.foes = [one for one in others if one.hp and sides.is_hostile(play, one)]
        self.allies = [one for one in others if one.hp and sides.is_with_player(play, one)]
        self.bystanders = [one for one in others if one not in self.foes and one not in self.allies]
        self.boss = next((foe for foe in self.foes if self.has_tag(foe, "boss")), None)
        obstacles = {at for one in self.bystanders if self.rules.entity[one.type].solid for at in body(one)}
        opens = self._tiles_that_open()
        self._layout = area.id, tuple(area.tiles), obstacles, opens, self._gates()
        is_unchanged = before and before._layout == self._layout
        self.ground = before.ground if is_unchanged else Ground(play, obstacles, opens)

    def _gates(self):
        """Whether each is open. They open without changing their type."""
        play, area = self.play, self.area
        found = (index for index, type in enumerate(area.tiles) if type in GATES)
        return [tiles.is_walkable(play, area, index, self.player) for index in found]

    def _tiles_that_open(self):
        has_embers = self.count("ember_amber") and self.count("ember_jade")
        means = {"core:locked_door": self.count("key"), "wilds:ember_gate": has_embers}
        means |= {"core:door": True, "wilds:bramble": self.blade}
        return {type for type, is_at_hand in means.items() if is_at_hand}

    @cached_property
    def marked(self):
        return {(mark.x, mark.y) for mark in stage.marks_of(self.play) if mark.is_danger}

    @cached_property
    def blade(self):
        return next((slot for slot in self.pack if "blade" in self.item(slot).tags), None)

    def has_tag(self, entity, tag):
        return tag in self.rules.entity[entity.type].tags

    def is_near(self, entity, steps):
        return any(gap(square, self.me) <= steps for square in body(entity))

    def is_free(self, square):
        return square in self.ground.open and not self.area.entity_at(*square)

    def slot_of(self, *names):
        """The slot of the first of these that is carried."""
        found = (slot for name in names for slot, stack in self.pack.items() if bare(stack.type) == name)
        return next(found, None)

    def count(self, name):
        return sum(stack.count for stack in self.pack.values() if stack.type.endswith(f":{name}"))

    def item(self, slot):
        return self.rules.item[self.pack[slot].type]

    def holding(self, slot, move):
        return holding(self.player, slot, move)
