"""Takes up a saved game under the mods that are loaded now, and says what is different."""

from packaging.version import InvalidVersion, Version

from tilewright.errors import SaveError, suggestion
from tilewright.mods.catalog import Catalog, Mod
from tilewright.mods.files.syntax import printable
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.ports import Hook
from tilewright.rules.play import Play
from tilewright.rules.turn import start
from tilewright.saves.compatibility import aliases, placeholders, refit
from tilewright.saves.compatibility.resettlement import Resettlement
from tilewright.saves.playthrough import Saved
from tilewright.world.things import Entity

_MOST_NAMED = 5


class Fit:
    """Once made, call `run_hooks` with a Play on its `playthrough` and `catalog`. Raises SaveError."""

    def __init__(self, saved: Saved, catalog: Catalog) -> None:
        self.playthrough = playthrough = saved.playthrough
        self.notices: list[Text] = []
        self._saved = saved
        self._recorded = {**saved.mods, **playthrough.absent_mods}
        was_renamed = aliases.rename(saved, catalog)
        require_scenario(playthrough.world.scenario, catalog)
        self.catalog = placeholders.with_placeholders(saved, catalog)
        placeholders.set_prompts_aside(playthrough.world, self.catalog)
        has_new_state = refit.add_new_defaults(saved, self.catalog)
        resettled = Resettlement(playthrough.world, self.catalog)
        refitted = refit.Refit(playthrough.world, self.catalog)
        self._forget_unknown_start(catalog)

        self._compare_mods(catalog)
        needed = {each for id in self._recorded if id in catalog.mods for each in catalog.required_by(id)}
        self.joined_mods = [id for id in catalog.mods if id not in needed]
        has_new_options = self._reset_options(catalog)
        self._fix_options_of_new_mods(catalog)
        if refitted.has_dropped:
            self._tell("Some of what you carried no longer fits, and lies at your feet.")
        self._name_entities("{entity:a} no longer fits where it stood, and has been moved.", resettled.moved)
        self._name_entities(
            "{entity:a} has changed, but has no room to, and stays as it was.", resettled.cramped
        )
        if saved.was_edited:
            self._tell("The save was edited, so its replay starts here.")
        was_adapted = was_renamed or has_new_options or has_new_state or refitted.has_changed
        was_adapted |= resettled.has_changed
        has_other_mods = self._has_other_mods(catalog)
        self.breaks_recording = was_adapted or has_other_mods or saved.was_edited or saved.was_migrated
        if was_adapted or saved.was_edited:
            self._drop_snapshots()

    def _has_other_mods(self, catalog: Catalog) -> bool:
        """Whether one has come, gone or changed that could affect this game, as it was or as it is."""
        saved, now = self._saved, {mod.id: mod.version for mod in catalog.mods.values()}
        changed = {id for id, _ in saved.mods.items() ^ now.items()}
        if not changed:
            return False
        aside = catalog.bystanders(self.playthrough.world.scenario)
        were_aside = aside if saved.bystanders is None else saved.bystanders
        involved = (now.keys() - aside) | (saved.mods.keys() - were_aside)
        return not changed.isdisjoint(involved | placeholders.mods_with_traces(saved))

    def _drop_snapshots(self) -> None:
        """Adapting changes the world without the journal, which would otherwise have dropped them."""
        world = self.playthrough.world
        for area in world.areas.values():
            area.snapshot = None
        for grid in world.grids.values():
            grid.snapshot = None

    def _tell(self, template: str, **values: object) -> None:
        self.notices.append(Text.of(template, **{key: printable(str(one)) for key, one in values.items()}))

    def _name_entities(self, template: str, entities: list[Entity]) -> None:
        kinds = {kind.title: kind.spoken for kind in (self.catalog.entity[one.type] for one in entities)}
        self.notices += (Text.of(template, entity=kinds[title]) for title in sorted(kinds)[:_MOST_NAMED])

    def _forget_unknown_start(self, catalog: Catalog) -> None:
        playthrough = self.playthrough
        if playthrough.start not in catalog.area or catalog.area[playthrough.start].locate(None) is None:
            playthrough.start = None
        if playthrough.inventory:
            playthrough.inventory = tuple(name for name in playthrough.inventory if name in catalog.item)

    def _reset_options(self, catalog: Catalog) -> bool:
        """No script would expect a value that is no longer allowed. Returns whether there was one."""
        chosen = self.playthrough.world.options
        stale = [
            one
            for name, value in sorted(chosen.items())
            if (one := catalog.option.get(name)) and not one.allows(value)
        ]
        for option in stale:
            template = "The option {option} can no longer be {old}, and is now {new}."
            self._tell(template, option=option.title, old=chosen[option.id], new=option.default)
            chosen[option.id] = option.default
        return bool(stale)

    def _fix_options_of_new_mods(self, catalog: Catalog) -> None:
        """At their defaults, which a later version could otherwise change in the middle of the game."""
        world = self.playthrough.world
        for name, option in catalog.options_of(world.scenario).items():
            if option.mod not in self._recorded:
                world.options.setdefault(name, option.default)

    def _compare_mods(self, catalog: Catalog) -> None:
        absent = {id: version for id, version in self._recorded.items() if id not in catalog.mods}
        traced = placeholders.mods_with_traces(self._saved) if absent else set()
        for id, version in absent.items():
            if id in traced and id in catalog.left_out:
                template = "The mod {mod} could not be loaded. What it added sleeps until it is repaired."
                self._tell(template, mod=id)
            elif id in traced:
                template = "The mod {mod} {version} is missing. What it added sleeps until it returns."
                self._tell(template, mod=id, version=version)
            elif id in self._saved.mods:
                self._tell(
                    "The mod {mod} {version} is missing. The game goes on without it.",
                    mod=id,
                    version=version,
                )
        for mod in catalog.mods.values():
            old = self._recorded.get(mod.id)
            if old is None:
                self._tell("The mod {mod} joins this game.", mod=mod.id)
            elif _is_later(old, mod.version):
                absent[mod.id] = old
                template = "This game was played with {mod} {old}, and only the older {new} is loaded."
                self._tell(template, mod=mod.id, old=old, new=mod.version)
            elif _is_later(mod.version, old):
                self._tell(
                    "The mod {mod} was updated from {old} to {new}.", mod=mod.id, old=old, new=mod.version
                )
            elif mod.id not in self._saved.mods:
                self._tell("The mod {mod} is back.", mod=mod.id)
        self.playthrough.absent_mods = absent
        self._name_the_undefined(set(absent) - set(catalog.mods))

    def _name_the_undefined(self, missing_mods: set[str]) -> None:
        names = sorted({name for _, name in self.catalog.sleeping if name.split(":")[0] not in missing_mods})
        if names:
            listed = ", ".join(names[:_MOST_NAMED]) + (", ..." if len(names) > _MOST_NAMED else "")
            self._tell(
                "No loaded mod defines {names}. What is undefined sleeps until one does.", names=listed
            )

    def run_hooks(self, play: Play) -> list[events.Event]:
        """`onMigrate` for each mod that was updated, then `onStart` for each that joins."""
        happened, started = [], play.world.started_mods
        for mod in self.catalog.mods.values():
            if _is_later(mod.version, old := self._recorded.get(mod.id, mod.version)):
                happened += _migrate(play, mod, old)
        happened += start.start_new_mods(play)
        self.breaks_recording |= started != play.world.started_mods
        return happened


def require_scenario(scenario: str, catalog: Catalog) -> None:
    mod, name = printable(scenario.partition(":")[0]), printable(scenario)
    if scenario in catalog.scenario:
        return
    if mod in catalog.mods:
        advice = suggestion(scenario, catalog.scenario)
        raise SaveError(f"this is a game of {name}, which the mod '{mod}' does not define.{advice}")
    if mod in catalog.left_out:
        reasons = "\n".join(map(str, catalog.left_out[mod]))
        raise SaveError(f"this game of {name} needs the mod '{mod}', which could not be loaded:\n{reasons}")
    raise SaveError(
        f"this game of {name} needs the mod '{mod}', which is missing. "
        "Install it or turn it on, or add it with --mod."
    )


def _is_later(version: str, other: str) -> bool:
    try:
        return Version(version) > Version(other)
    except (InvalidVersion, ValueError):
        return False


def _migrate(play: Play, mod: Mod, old_version: str) -> list[events.Event]:
    world = play.world
    hooks = play.hooks.index[mod.scripts].get("onMigrate", ())
    # No hook runs in a game that has ended, but its state is still shown and scored.
    ended = None if world.status == "playing" else (world.status, world.ending)
    world.status = "playing"
    outcome = play.transact(_run_migration, hooks, old_version)
    if ended:
        world.status, world.ending = ended
    if outcome.writes is not None:
        return outcome.events
    last = outcome.events[-1]
    refusal = last.text.render() if isinstance(last, events.Refused) and last.text else "it gave no reason"
    reason = last.problem if isinstance(last, events.HookFailed) else f"onMigrate refused: {refusal}"
    raise SaveError(
        f"the mod '{mod.id}' could not update this game from {printable(old_version)} to {mod.version}, "
        f"so nothing was changed.\n{reason}"
    )


def _run_migration(play: Play, hooks: tuple[Hook, ...], old_version: str) -> None:
    play.hooks.run(hooks, old_version, sorted(play.world.areas.values(), key=lambda area: area.id))
