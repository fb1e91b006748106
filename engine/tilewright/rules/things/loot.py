"""Rolls on loot tables."""

from tilewright.mods.schema.things import LootDef, LootEntry
from tilewright.rules.play import Play
from tilewright.world.dice import Dice


def roll(play: Play, name: str, difficulty: int, dice: Dice) -> list[tuple[str, int]]:
    """Item types and counts."""
    table = play.catalog.loot[name]
    drawn = [entry for entry in table.always if entry.suits(difficulty)]
    for _ in range(table.rolls):
        if entry := _draw(play, table, difficulty, dice):
            drawn.append(entry)
    prizes = []
    for entry in drawn:
        if entry.loot:
            prizes += roll(play, entry.loot, difficulty, dice)
        elif entry.item and (count := dice.between(*entry.count)):
            prizes.append((entry.item, count))
    return prizes


def _draw(play: Play, table: LootDef, difficulty: int, dice: Dice) -> LootEntry | None:
    indexes = [index for index, entry in enumerate(table.entries) if entry.suits(difficulty)]
    if not indexes:
        return None
    weights = [table.entries[index].weight for index in indexes]
    if not table.deck:
        return table.entries[dice.weighted(indexes, weights)]
    world = play.world
    dealt = world.decks.get(table.id, ())
    left = [max(0, weight - dealt.count(index)) for index, weight in zip(indexes, weights, strict=True)]
    if not any(left):
        dealt, left = (), weights
    chosen = dice.weighted(indexes, left)
    world.journal.put(world.decks, table.id, (*dealt, chosen))
    return table.entries[chosen]
