"""What stands around the board: the heading, the HUD, what is carried, and what a square holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.text import Text as Line

from tilewright.coordinates import Box, Square
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import action_move
from tilewright.terminal.board import cells_of, glyph_style, safe_glyph
from tilewright.terminal.menu import Row
from tilewright.terminal.words import Words
from tilewright.view.scene import ActionView, EntityView, HudEntry, ItemView, Look, Mark, Scene, StatusView

_BAR_LENGTH = 10
_MARK_NAMES = {True: Text("Danger"), False: Text("Mark")}


def _joined(parts: Iterable[Line | str]) -> Line:
    return Line("  ").join(Line(part) if isinstance(part, str) else part for part in parts if part)


def _squares(squares: Iterable[Square]) -> str:
    return " ".join(f"{x},{y}" for x, y in squares)


def _bar(value: int, most: int) -> str:
    filled = max(0, min(_BAR_LENGTH, -(-value * _BAR_LENGTH // max(1, most))))
    return f"[{'=' * filled}{'-' * (_BAR_LENGTH - filled)}] {value}/{most}"


def typed_move(action: ActionView) -> str:
    return action_move(action.look.type) + ("" if action.targets is None else "@X,Y")


def hud_with_health(scene: Scene) -> list[HudEntry]:
    player = scene.player
    has_health = player.hp is not None and (player.max_hp or 0) > 1
    return [*[HudEntry("bar", Text("Health"), player.hp, player.max_hp)] * has_health, *scene.hud]


class Panels:
    """Each method gives lines, and none where there is nothing to tell."""

    def __init__(self, scene: Scene, words: Words) -> None:
        self._scene, self._words = scene, words

    def heading(self, seed: int) -> Iterator[Line]:
        scene, words = self._scene, self._words
        parts: list[Line | str] = [Line(words(scene.title), "bold")]
        if scene.area.name and scene.area.name != scene.title:
            parts.append(words(scene.area.name))
        if scene.area.is_generated_world:
            parts.append(words(Text.of("Difficulty {n}", n=scene.area.difficulty)))
        parts.append(words(Text.of("Turn {n}", n=scene.turn)))
        parts.append(words(Text.of("At {x},{y}", x=scene.player.x, y=scene.player.y)))
        parts.append(Line(words(Text.of("Seed {n}", n=seed)), "dim"))
        yield _joined(parts)

    def hud(self) -> Iterator[Line]:
        return self._entries(
            hud_with_health(self._scene), map(self._status_name, self._scene.player.statuses)
        )

    def _entries(self, entries: Sequence[HudEntry], more: Iterable[str] = ()) -> Iterator[Line]:
        figures = [*(self._hud_entry(entry) for entry in entries if entry.kind in ("bar", "counter")), *more]
        if figures:
            yield _joined(figures)
        yield from (Line(self._hud_entry(entry)) for entry in entries if entry.kind not in ("bar", "counter"))

    def _hud_entry(self, entry: HudEntry) -> str:
        label = self._words(entry.label)
        if entry.kind == "objective":
            label = f"[{'x' if entry.done else ' '}] {label}"
        if entry.value is None:
            return label
        if entry.kind == "bar" and entry.max:
            return f"{label} {_bar(entry.value, entry.max)}"
        return f"{label} {entry.value}" + ("" if entry.max is None else f"/{entry.max}")

    def carried(self) -> Iterator[Line]:
        scene, words = self._scene, self._words
        slots = []
        for number, item in enumerate(scene.inventory, 1):
            is_selected = scene.can_use_items and number == scene.selected
            if item or is_selected:
                slot = Line.assemble(f"{number}:", self.stack(item) if item else words(Text("bare hands")))
                slots.append(Line.assemble("[", slot, "]", style="bold") if is_selected else slot)
        if slots:
            yield _joined(slots)
        if worn := [self.worn(slot) for slot, item in scene.equipment.items() if item]:
            yield _joined(worn)

    def worn(self, slot: str, *, in_full: bool = False) -> Line:
        item, show = self._scene.equipment[slot], self.item if in_full else self.stack
        held = show(item) if item else Line(self._words(Text("empty")), "dim")
        return Line.assemble(self._words(self._scene.slots[slot].name), ": ", held)

    def _status_name(self, status: StatusView) -> str:
        return self._words(status.look.name) + ("" if status.turns is None else f" ({status.turns})")

    def status(self, status: StatusView) -> Line:
        return self._described(Line(self._status_name(status)), status.look, map(self._words, status.facts))

    def action_bar(self, keys: Mapping[str, str]) -> Iterator[Line]:
        """`keys` has the key of each action that has one, by its name. The others show what to type."""
        entries = []
        for action in self._scene.actions:
            key, name = keys.get(action.look.type), self._words(action.look.name)
            entry = f"[{key}] {name}" if key else f"{name} :{typed_move(action)}"
            if action.turns_to_wait:
                entry += f" ({self._words(Text.of('ready in {n}', n=action.turns_to_wait))})"
            entries.append(Line(entry, "dim" if action.obstacle else ""))
        if entries:
            yield _joined(entries)

    def actions(self) -> Iterator[Line]:
        """A line for each, for where there are no keys."""
        for action in self._scene.actions:
            line = Line.assemble(self._words(action.look.name), "  ", self.how_to(action))
            line.stylize("dim" if action.obstacle else "")
            yield line

    def how_to(self, action: ActionView) -> str:
        """Its move, with its targets or with why it cannot be done."""
        targets = action.targets and Text.of("Targets: {squares}", squares=_squares(action.targets))
        note = action.obstacle or targets
        return typed_move(action) + (f"  {self._words(note)}" if note else "")

    def action_in_full(self, action: ActionView) -> Line:
        facts = map(self._words, action.facts)
        return self._described(Line(self._words(action.look.name)), action.look, facts)

    def within_reach(self) -> Iterator[Line]:
        for pile in self._scene.containers:
            stacks = [Line.assemble(f"{n}:", self.stack(item)) for n, item in enumerate(pile.items, 1)]
            name = self._words(self._scene.squares[pile.y][pile.x].look.name)
            yield _joined([f"{name} {pile.x},{pile.y}:", *(stacks or [Line(self._words(Text("empty")))])])

    def highlights(self, dangers: Iterable[Square] = ()) -> Iterator[Line]:
        """In words, for where there is no colour."""
        scene = self._scene
        marked = dict.fromkeys((*((mark.x, mark.y) for mark in scene.marks if mark.is_danger), *dangers))
        allies = [(entity.x, entity.y) for entity in scene.entities if entity.is_ally]
        parts = [
            self._words(listing)
            for listing, squares in (
                (Text.of("Targets: {squares}", squares=_squares(scene.targets)), scene.targets),
                (Text.of("Danger: {squares}", squares=_squares(marked)), marked),
                (Text.of("Allies: {squares}", squares=_squares(allies)), allies),
            )
            if squares
        ]
        if parts:
            yield _joined(parts)

    def answers(self) -> list[Row]:
        words, prompt = self._words, self._scene.prompt
        return [
            Row(
                Line(words(row.text) + ("" if row.is_enabled else f" ({words(Text('unavailable'))})")),
                words(row.detail or ""),
                row.is_enabled,
            )
            for row in (prompt.rows if prompt else ())
        ]

    def prompt(self) -> Iterator[Line]:
        """Whole, for where there are no keys."""
        if prompt := self._scene.prompt:
            yield Line(self._words(prompt.text), "bold")
            yield from (row.shown(f"  {number}. ") for number, row in enumerate(self.answers(), 1))
            moves = (
                Text("Answer with choose:N, or cancel.")
                if prompt.can_cancel
                else Text("Answer with choose:N.")
            )
            yield Line(self._words(moves), "dim")

    def ending(self) -> Iterator[Line]:
        scene = self._scene
        if scene.status != "playing":
            verdict = self._words(Text("You won!") if scene.status == "won" else Text("You lost."))
            yield Line(f"{verdict} {self._words(scene.ending or '')}".rstrip(), "bold")
            yield from self._entries(scene.summary)

    def legend(self, box: Box | None = None) -> list[Line]:
        """The glyphs on the board, by name: the player, entities and items, marks, and then tiles."""
        columns, rows = box = box or Box.of(self._scene.area)
        squares = self._scene.squares
        tiles = {square.look.type for y in rows for square in squares[y][columns.start : columns.stop]}
        allies = {id(entity.look) for entity in self._scene.entities.within(box) if entity.is_ally}
        entries: dict[tuple[int, Text | str], dict[str, Look | Mark]] = {}
        for cell in cells_of(self._scene, box).values():
            shown = cell.shown
            if isinstance(shown, Mark):
                entries.setdefault((2, _MARK_NAMES[shown.is_danger]), {})[cell.glyph] = shown
            elif shown and cell.glyph.strip():
                rank = 0 if shown is self._scene.player.look else 3 if shown.type in tiles else 1
                name = Text.of("{name} (ally)", name=shown.name) if id(shown) in allies else shown.name
                entries.setdefault((rank, name), {})[cell.glyph] = shown
        return [
            Line.assemble(*map(self._glyph, entries[key].values()), " ", self._words(key[1]))
            for key in sorted(entries, key=lambda key: key[0])
        ]

    def square(self, x: int, y: int) -> Iterator[Line]:
        """All that can be seen on a square, topmost first."""
        scene, words, entities = self._scene, self._words, self._scene.entities_on(x, y)
        for entity in entities:
            yield self.entity(entity)
            looks = (status.look for status in entity.statuses if status.look.description)
            yield from (self._described(self._named(look), look, ()) for look in looks)
        if not (Box.of(scene.area).holds(x, y) and scene.squares[y][x].is_known):
            yield from [] if entities else [Line(words(Text("You see nothing there.")))]
            return
        for pile in (*scene.piles.at(x, y), *scene.containers):
            if (pile.x, pile.y) == (x, y):
                yield from map(self.item, pile.items)
        square = scene.squares[y][x]
        if square.item:
            yield self._described(self._named(square.item), square.item, [words(Text("Out of sight"))])
        facts = [
            words(fact)
            for fact, is_so in (
                (Text("Blocks the way"), not square.is_walkable),
                (Text("Dangerous"), square.is_hazard),
                (Text("Leads elsewhere"), square.is_link),
                (Text("Out of sight"), square.is_remembered),
            )
            if is_so
        ]
        yield self._described(self._named(square.look), square.look, facts)

    def stack(self, item: ItemView) -> Line:
        return self._named(item.look) + (f" x{item.count}" if item.count > 1 else "")

    def item(self, item: ItemView) -> Line:
        return self._described(self.stack(item), item.look, map(self._words, item.facts))

    def entity(self, entity: EntityView) -> Line:
        facts = [] if entity.hp is None else [f"{self._words(Text('Health'))} {entity.hp}/{entity.max_hp}"]
        if entity.is_hostile or (entity.is_ally and entity is not self._scene.player):
            facts.insert(0, self._words(Text("Foe") if entity.is_hostile else Text("Ally")))
        facts += map(self._words, entity.facts)
        facts += map(self._status_name, entity.statuses)
        return self._described(self._named(entity.look), entity.look, facts)

    def _described(self, title: Line, look: Look, facts: Iterable[str]) -> Line:
        listed = ", ".join(facts)
        description = self._words(look.description)
        return Line.assemble(
            title, f" ({listed})" if listed else "", f": {description}" if description else ""
        )

    def _named(self, look: Look) -> Line:
        name = self._words(look.name)
        return Line(name) if self._words.is_spoken else Line.assemble(self._glyph(look), " ", name)

    def _glyph(self, shown: Look | Mark) -> Line:
        return Line(safe_glyph(shown.glyph), glyph_style(shown.color))
