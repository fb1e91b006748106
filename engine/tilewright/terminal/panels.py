"""What stands around the board: the heading, the HUD, what is carried, and what a square holds."""

from collections.abc import Iterable, Iterator

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.terminal.board import cells_of, glyph_style, safe_glyph
from tilewright.terminal.words import Words
from tilewright.view.scene import EntityView, HudEntry, ItemView, Look, Mark, Scene

_BAR_LENGTH = 10
_MARK_NAMES = {True: Text("Danger"), False: Text("Mark")}
_EQUIPMENT_NAMES = {
    "helmet": Text("Helmet"),
    "armour": Text("Armour"),
    "ammo": Text("Ammo"),
    "trinket": Text("Trinket"),
}


def _joined(parts: Iterable[Line | str]) -> Line:
    return Line("  ").join(Line(part) if isinstance(part, str) else part for part in parts if part)


def _squares(squares: Iterable[Square]) -> str:
    return " ".join(f"{x},{y}" for x, y in squares)


def _bar(value: int, most: int) -> str:
    filled = max(0, min(_BAR_LENGTH, -(-value * _BAR_LENGTH // max(1, most))))
    return f"[{'=' * filled}{'-' * (_BAR_LENGTH - filled)}] {value}/{most}"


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
        player, words = self._scene.player, self._words
        entries = list(self._scene.hud)
        if player.hp is not None and (player.max_hp or 0) > 1:
            entries.insert(0, HudEntry("bar", Text("Health"), player.hp, player.max_hp))
        figures = [self._hud_entry(entry) for entry in entries if entry.kind in ("bar", "counter")]
        figures += [f"{words(status.look.name)} ({status.turns})" for status in player.statuses]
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
        if worn := [self.worn(slot, item) for slot, item in scene.equipment.items() if item]:
            yield _joined(worn)

    def worn(self, slot: str, item: ItemView, *, in_full: bool = False) -> Line:
        title = self._words(_EQUIPMENT_NAMES.get(slot, slot))
        return Line.assemble(title, ": ", self.item(item) if in_full else self.stack(item))

    def within_reach(self) -> Iterator[Line]:
        for pile in self._scene.containers:
            stacks = [Line.assemble(f"{n}:", self.stack(item)) for n, item in enumerate(pile.items, 1)]
            name = self._words(self._scene.squares[pile.y][pile.x].look.name)
            yield _joined([f"{name} {pile.x},{pile.y}:", *(stacks or [Line(self._words(Text("empty")))])])

    def highlights(self, dangers: Iterable[Square] = ()) -> Iterator[Line]:
        """In words, for where there is no colour."""
        scene = self._scene
        marked = dict.fromkeys((*((mark.x, mark.y) for mark in scene.marks if mark.is_danger), *dangers))
        parts = [
            self._words(Text.of("Targets: {squares}", squares=_squares(scene.targets)))
            if scene.targets
            else "",
            self._words(Text.of("Danger: {squares}", squares=_squares(marked))) if marked else "",
        ]
        if any(parts):
            yield _joined(parts)

    def prompt(self) -> Iterator[Line]:
        if prompt := self._scene.prompt:
            yield Line(self._words(prompt.text), "bold")
            yield from (Line(f"  {n}. {self._words(row.text)}") for n, row in enumerate(prompt.rows, 1))

    def ending(self) -> Iterator[Line]:
        scene = self._scene
        if scene.status != "playing":
            verdict = self._words(Text("You won!") if scene.status == "won" else Text("You lost."))
            yield Line(f"{verdict} {self._words(scene.ending or '')}".rstrip(), "bold")

    def legend(self) -> list[Line]:
        """The glyphs on the board, by name: the player, entities and items, marks, and then tiles."""
        tiles = {square.look.type for row in self._scene.squares for square in row}
        entries: dict[tuple[int, str], dict[str, Look | Mark]] = {}
        for cell in (cell for row in cells_of(self._scene) for cell in row):
            shown = cell.shown
            if isinstance(shown, Mark):
                entries.setdefault((2, _MARK_NAMES[shown.is_danger].template), {})[cell.glyph] = shown
            elif shown and cell.glyph.strip():
                rank = 0 if shown is self._scene.player.look else 3 if shown.type in tiles else 1
                entries.setdefault((rank, shown.name), {})[cell.glyph] = shown
        return [
            Line.assemble(*map(self._glyph, entries[key].values()), " ", self._words(key[1]))
            for key in sorted(entries, key=lambda key: key[0])
        ]

    def square(self, x: int, y: int) -> Iterator[Line]:
        """All that can be seen on a square, topmost first."""
        scene, words = self._scene, self._words
        if not (0 <= x < scene.area.width and 0 <= y < scene.area.height and scene.squares[y][x].is_visible):
            yield Line(words(Text("You see nothing there.")))
            return
        for entity in (scene.player, *scene.entities):
            if (entity.x, entity.y) == (x, y):
                yield self._entity(entity)
        for pile in (*scene.piles, *scene.containers):
            if (pile.x, pile.y) == (x, y):
                yield from map(self.item, pile.items)
        square = scene.squares[y][x]
        facts = [
            words(fact)
            for fact, is_so in (
                (Text("Blocks the way"), not square.is_walkable),
                (Text("Dangerous"), square.is_hazard),
                (Text("Leads elsewhere"), square.is_link),
            )
            if is_so
        ]
        yield self._described(self._named(square.look), square.look, facts)

    def stack(self, item: ItemView) -> Line:
        return self._named(item.look) + (f" x{item.count}" if item.count > 1 else "")

    def item(self, item: ItemView) -> Line:
        return self._described(self.stack(item), item.look, map(self._words, item.facts))

    def _entity(self, entity: EntityView) -> Line:
        facts = [] if entity.hp is None else [f"{self._words(Text('Health'))} {entity.hp}/{entity.max_hp}"]
        facts += map(self._words, entity.facts)
        facts += (f"{self._words(status.look.name)} ({status.turns})" for status in entity.statuses)
        return self._described(self._named(entity.look), entity.look, facts)

    def _described(self, title: Line, look: Look, facts: Iterable[str]) -> Line:
        listed = ", ".join(facts)
        description = self._words(look.description)
        return Line.assemble(
            title, f" ({listed})" if listed else "", f": {description}" if description else ""
        )

    def _named(self, look: Look) -> Line:
        return Line.assemble(self._glyph(look), " ", self._words(look.name))

    def _glyph(self, shown: Look | Mark) -> Line:
        return Line(safe_glyph(shown.glyph), glyph_style(shown.color))
