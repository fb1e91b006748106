"""Which hooks each definition has."""

from functools import lru_cache

from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.ports import Hook, Scripts

HookTable = dict[str, tuple[Hook, ...]]


class HookIndex(dict[tuple[str, ...], HookTable]):
    """Maps a list of scripts to their hooks by name, in order, without the ones that were skipped."""

    def __init__(self, scripts: Scripts, skipped: frozenset[str] = frozenset()) -> None:
        super().__init__()
        self._scripts = scripts
        self.skipped = skipped

    def __missing__(self, files: tuple[str, ...]) -> HookTable:
        table: HookTable = {}
        for file in dict.fromkeys(files):
            for name, hook in self._scripts.hooks_in(file).items():
                if hook.key not in self.skipped:
                    table[name] = (*table.get(name, ()), hook)
        self[files] = table
        return table


@lru_cache(maxsize=2)
def hook_index(scripts: Scripts, skipped: frozenset[str]) -> HookIndex:
    """Shared by games, so that each new one does not work the same tables out again."""
    return HookIndex(scripts, skipped)


def game_scripts(catalog: Catalog, scenario: str) -> tuple[str, ...]:
    """The scripts that hear a whole game: the scenario's, then each mod's own."""
    return (
        *catalog.scenario[scenario].script,
        *(file for mod in catalog.mods.values() for file in mod.scripts),
    )
