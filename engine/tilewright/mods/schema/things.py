"""Definitions of what stands, lies and walks on a board."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, Field, Strict, model_validator

from tilewright.mods.schema.fields import (
    LARGEST_BODY,
    ActionName,
    BehaviourName,
    Color,
    Definition,
    Distance,
    Drawn,
    EntityName,
    Flag,
    ItemName,
    LootName,
    Natural,
    Percent,
    Positive,
    SlotName,
    SoundName,
    Span,
    SpriteName,
    StatName,
    StatusName,
    Table,
    TileName,
    Whole,
)
from tilewright.mods.text import Text, named

_CoreSlot = Literal["helmet", "armour", "ammo", "trinket"]
CORE_SLOTS: tuple[str, ...] = get_args(_CoreSlot)
"""These go by their bare names everywhere."""
NORMAL_SPEED = 100
Side = Literal["left", "right", "top", "bottom"]


def slot_name(written: str) -> str:
    bare = written.removeprefix("core:")
    return bare if bare in CORE_SLOTS else written


EquipmentSlot = Annotated[_CoreSlot | SlotName, AfterValidator(slot_name)]
Extent = Annotated[int, Strict(), Field(ge=1, le=LARGEST_BODY)]
SideName = Annotated[str, Field(min_length=1)]


class ThingDef(Drawn):
    state: dict[str, Any] = Field(default_factory=dict, description="Each instance starts with its own copy.")
    light: Distance = Field(0, description="How many squares it lights in a dark area.")


class TileDef(ThingDef):
    walkable: Flag = Field(True, description="Whether entities can stand on it.")
    low: Flag = Field(False, description="Though unwalkable, shots and flying entities pass over it.")
    opaque: Flag = Field(False, description="With `vision`, and for `canSee`, it hides what lies behind it.")
    hazard: Flag = Field(False, description="Built-in behaviours and click-to-walk go around it.")
    replaceable: TileName | None = Field(
        None, description="The walkable tile that it may become where that lets two areas join."
    )
    opens: Flag = Field(False, description="Though unwalkable, the generator counts it as a way through.")
    needs: ItemName | None = Field(
        None, description="The item that opens it. The generator leaves one where it can be reached first."
    )
    container: Flag = Field(False, description="Whether it holds items that the player can take.")
    loot: LootName | None = Field(None, description="What its container is filled with.")
    variation: str | None = Field(
        None, description="A fixed variation, in place of the one its neighbours give."
    )
    variations: dict[str, SpriteName] = Field(
        default_factory=dict, description="A sprite for each variation, such as `VERTICAL`."
    )
    joins: tuple[str, ...] = Field(
        (), description="Tags of tiles that count as its own type when joining up."
    )
    borders: dict[Side, SpriteName] = Field(
        default_factory=dict, description="Sprites laid over the sides where it joins nothing."
    )
    alternates: tuple[SpriteName, ...] = Field(
        (), description="Sprites that stand in for `sprite` here and there."
    )
    overlay: Flag = Field(False, description="Whether the ground around it is drawn beneath it.")
    set_in: TileName | None = Field(
        None, description="The wall that an overlay is drawn on, unless a neighbour is a wall that joins it."
    )
    fringe_rank: Natural = Field(
        0, description="It takes the `fringe` of neighbours of higher rank. At 0 it takes and gives none."
    )
    fringe: SpriteName | None = Field(
        None, description="Its ragged edge on neighbours of lower `fringe_rank`: a sprite of four frames."
    )
    background: Color | None = Field(None, description="The colour behind its glyph, and on the map.")


class Bonus(Table):
    """Numbers added to whoever has the equipment or the status."""

    misplaced: ClassVar = {"*": " A [stat.*] goes under `stats`, as in stats = { mana = 2 }."}

    damage: Whole = Field(0, description="Added to every attack.")
    armour: Whole = Field(0, description="Taken off every attack received.")
    range: Whole = Field(0, description="Added to weapons that shoot ammo.")
    max_hp: Whole = Field(0, description="Added to the most health. It heals nothing.")
    speed: Whole = Field(0, description="Added to speed.")
    sight: Whole = Field(0, description="Added to how far the player sees in the dark.")
    stats: dict[StatName, Whole] = Field(default_factory=dict, description="Added to each of these stats.")

    @cached_property
    def totals(self) -> dict[str, int]:
        """By stat. Each of the other fields is short for one of core's."""
        totals = {f"core:{field}": amount for field, amount in self if isinstance(amount, int) and amount}
        return totals | {stat: amount + totals.get(stat, 0) for stat, amount in self.stats.items()}


_NO_BONUS = Bonus()
_STATS_IN_BONUS = {"stats": " To add to a stat, write bonus = { stats = { mana = 2 } }."}


class ItemDef(ThingDef):
    misplaced: ClassVar = _STATS_IN_BONUS

    stack: Positive = Field(1, description="How many share one slot.")
    slot: EquipmentSlot | None = Field(None, description="The equipment slot that `use` puts it in.")
    damage: Natural | None = Field(
        None, description="Its damage as a weapon. Ammo adds its own to the bow's."
    )
    range: Distance = Field(1, description="How far it reaches. Ammo adds what it has beyond 1 to the bow's.")
    shape: Literal["line", "pierce", "sweep", "lunge", "lob", "ground"] = Field(
        "line",
        description="`line` hits the first thing in a direction, `pierce` every foe in it, `sweep` every foe "
        "around the user; `lunge` dashes up to the foe and hits twice as hard; `lob` targets any open square "
        "in range, and `ground` any square along the game's directions.",
    )
    blast: Distance = Field(
        0, description="Also hits every entity this close to the target, diagonals included."
    )
    knockback: Distance = Field(
        0, description="Squares that the victim is pushed. A blocked push does 1 damage."
    )
    ammo: str | None = Field(None, description="It shoots only with an item of this tag in the ammo slot.")
    thrown: Flag = Field(False, description="Whether an attack uses one up.")
    projectile: SpriteName | None = Field(None, description="The sprite that flies to the target.")
    inflicts: dict[StatusName, Positive] = Field(
        default_factory=dict, description="Turns of each status on a hit."
    )
    consumable: Flag = Field(
        False, description="It targets only its user, and using it uses one up unless `onUse` returns false."
    )
    heal: Natural = Field(0, description="Health that consuming it restores.")
    grants: dict[StatusName, Positive] = Field(
        default_factory=dict, description="Turns of each status that consuming it gives."
    )
    cures: tuple[StatusName, ...] = Field((), description="Statuses that consuming it ends.")
    armour: Natural = Field(0, description="Taken off every attack received while it is equipped.")
    bonus: Bonus = Field(_NO_BONUS, description="What it adds while it is equipped.")
    immune: tuple[StatusName, ...] = Field((), description="Statuses that it keeps off while it is equipped.")
    sound: SoundName | None = Field(None, description="Played when it is used.")
    actions: tuple[ActionName, ...] = Field(
        (), description="What the player can do while it is worn or in hand."
    )


_BuiltIn = Literal[
    "chase",
    "wander",
    "wait",
    "flee",
    "keep_distance",
    "patrol",
    "shoot",
    "charge",
    "slam",
    "split",
    "steal",
    "summon",
    "mend",
    "follow",
]
BUILT_IN_BEHAVIOURS: tuple[str, ...] = get_args(_BuiltIn)


class Behaviour(Table):
    """One thing that an entity may do on its turn."""

    misplaced: ClassVar = {"*": " Fields of your own go under `data`, as in data = { height = 2 }."}

    kind: _BuiltIn | BehaviourName = Field(description="What it does.")
    within: Distance | None = Field(
        None, description="Only while the nearest foe, or for `follow` the player, is at most this far away."
    )
    side: SideName | None = Field(None, description="Only while it is on this side.")
    below_hp_percent: Percent | None = Field(
        None, description="Only while its health is at most this percentage."
    )
    cooldown: Natural = Field(0, description="How many of its turns pass before it can do this again.")
    chance: Percent = Field(100, description="How often it does this when it could.")
    range: Distance = Field(
        4, description="Reach of `shoot`, `charge`, `slam` and `mend`; the gap that `keep_distance` keeps."
    )
    radius: Distance = Field(1, description="Size of a `slam`, diagonals included.")
    aimed: Flag = Field(False, description="A `slam` lands around the foe's square instead of its own.")
    warn: Flag = Field(True, description="`shoot`, `charge` and `slam` are shown a turn before they land.")
    damage: Natural | None = Field(
        None, description="In place of the entity's own. For `mend`, health restored."
    )
    knockback: Distance = Field(0, description="Squares that the victim is pushed.")
    inflicts: dict[StatusName, Positive] = Field(
        default_factory=dict, description="Turns of each status on a hit."
    )
    projectile: SpriteName | None = Field(None, description="The sprite that flies to the target.")
    entity: EntityName | None = Field(
        None, description="What `summon` and `split` make. By default, its own type."
    )
    limit: Positive = Field(4, description="`summon` and `split` stop at this many of that type in the area.")
    data: dict[str, Any] = Field(
        default_factory=dict, description="Fields of its own, for a `[behaviour.*]`."
    )

    @cached_property
    def fields(self) -> dict[str, Any]:
        """As its script is given them."""
        return self.model_dump(mode="json", exclude_none=True)


class EntityDef(ThingDef):
    misplaced: ClassVar = {"actions": " Actions go on a scenario, an item or a status, or in mod.toml."}

    hp: Positive | None = Field(None, description="Its health. Without it, it cannot be hurt.")
    damage: Natural = Field(1, description="Its damage with no weapon.")
    armour: Natural = Field(0, description="Taken off every attack received.")
    hostile: Flag = Field(False, description="Whether it is a foe. `[enemy.*]` sets this.")
    side: SideName | None = Field(
        None,
        description="A word. By default `player` for the player, `monsters` if it is hostile, else none.",
    )
    stats: dict[StatName, Whole] = Field(default_factory=dict, description="In place of each stat's default.")
    equipment: tuple[EquipmentSlot, ...] = Field(CORE_SLOTS, description="Its equipment slots.")
    ai: Literal["still", "wander", "chase"] = Field(
        "still", description="What it does when no hook or behaviour acts. For an enemy, `chase` by default."
    )
    behaviours: tuple[Behaviour, ...] = Field(
        (), description="Tried in order; the first that applies is its turn."
    )
    speed: Annotated[int, Strict(), Field(ge=0, le=1000)] = Field(
        NORMAL_SPEED, description="At 50 it acts every other turn, at 200 twice a turn."
    )
    solid: Flag = Field(
        True, description="If false, it blocks nothing and shares its square with any others."
    )
    size: tuple[Extent, Extent] = Field(
        (1, 1), description="The squares that it fills, `[across, down]`, from its top left."
    )
    flies: Flag = Field(False, description="Whether it crosses low tiles and hazards.")
    steady: Flag = Field(False, description="Whether it stands its ground when it is pushed.")
    slots: Annotated[int, Strict(), Field(ge=0, le=99)] = Field(
        0, description="Inventory slots. With any, it picks up what it walks on."
    )
    inflicts: dict[StatusName, Positive] = Field(
        default_factory=dict, description="Turns of each status on a hit."
    )
    immune: tuple[StatusName, ...] = Field((), description="Statuses that it never gets.")
    traits: tuple[StatusName, ...] = Field(
        (), description="Statuses that it is made with, until they are removed. No `onGained` runs."
    )
    loot: LootName | None = Field(None, description="What it drops when it dies.")
    attack_sprite: SpriteName | None = Field(None, description="Shown while it attacks, and once it has won.")
    kill_text: str = Field(
        "", description="The ending when it kills the player, in place of `Killed by NAME.`"
    )
    death_sprite: SpriteName | None = Field(None, description="Shown for a player who has lost.")

    @cached_property
    def stays_put(self) -> bool:
        """Whether paths go around it, instead of counting on it to move on."""
        return self.ai == "still" and all(behaviour.kind != "follow" for behaviour in self.behaviours)

    @cached_property
    def is_plain(self) -> bool:
        return self.solid and self.size == (1, 1)


class StatusDef(Drawn):
    misplaced: ClassVar = _STATS_IN_BONUS

    damage: Natural = Field(0, description="Done at the end of each turn, ignoring armour.")
    heal: Natural = Field(0, description="Restored at the end of each turn.")
    adjective: str = Field("", description='Completes "You are …", such as `"poisoned"`. Not inherited.')
    stuns: Flag = Field(False, description="Whoever has it loses their turns.")
    roots: Flag = Field(False, description="Whoever has it cannot step.")
    overlay: SpriteName | None = Field(None, description="Drawn over the sprite of whoever has it.")
    bonus: Bonus = Field(_NO_BONUS, description="What it adds while it lasts.")
    actions: tuple[ActionName, ...] = Field((), description="What the player can do while it lasts.")

    @property
    def spoken(self) -> Text | str:
        return named(self.title, self.noun if self.has_noun else (), self.adjective)


class DifficultyRange(Table):
    """Something that only some areas get."""

    min_difficulty: Whole | None = Field(None, description="Only in areas at least this difficult.")
    max_difficulty: Whole | None = Field(None, description="Only in areas at most this difficult.")

    def suits(self, difficulty: int) -> bool:
        return (self.min_difficulty is None or difficulty >= self.min_difficulty) and (
            self.max_difficulty is None or difficulty <= self.max_difficulty
        )


class WeightedChoice(DifficultyRange):
    """One choice among several."""

    weight: Positive = Field(1, description="Its share of the draws.")


class LootEntry(WeightedChoice):
    """An item, a roll on another table, or with neither, nothing."""

    item: ItemName | None = Field(None, description="The item.")
    loot: LootName | None = Field(None, description="Another table to roll on.")
    count: Span = Field((1, 1), description="How many of the item: a number, or `[least, most]`.")

    @model_validator(mode="after")
    def _one_prize(self) -> "LootEntry":
        if self.item and self.loot:
            raise ValueError("an entry has either `item` or `loot`, not both")
        return self


class LootDef(Definition):
    entries: tuple[LootEntry, ...] = Field((), description="One is drawn for each roll.")
    always: tuple[LootEntry, ...] = Field((), description="All of these are given as well.")
    rolls: Annotated[int, Strict(), Field(ge=0, le=100)] = Field(1, description="How many entries are drawn.")
    deck: Flag = Field(
        False, description="Entries are dealt like cards, `weight` copies of each, so that luck evens out."
    )
