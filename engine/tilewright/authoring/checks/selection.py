"""Which mods a tool was asked about, and the others that they may need."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tilewright import content
from tilewright.content import Content
from tilewright.mods.files.manifests import examine_manifest
from tilewright.mods.loader import ModRequest
from tilewright.mods.merge.load_order import reachable
from tilewright.profile.settings import Settings


@dataclass(frozen=True)
class Selection:
    subjects: tuple[str, ...]
    """The ids of the mods that were asked about."""
    requests: tuple[ModRequest, ...]
    """The built-in mods, the mods that are on, those given, and any that are off but that these require."""
    is_by_path: bool
    given: tuple[Path, ...] = ()
    """Those of `requests` that a game would not load unless it were told to."""

    @classmethod
    def of(cls, paths: Iterable[Path] = (), extra: Iterable[Path] = ()) -> Self:
        """With no `paths`, all that a game would load is asked about."""
        asked = [ModRequest(Path(path)) for path in paths]
        usual = [*content.built_in_mods(), *content.enabled_mods(Settings.load())]
        given = [*(ModRequest(Path(path)) for path in extra), *asked]
        subjects = dict.fromkeys(content.mod_id(request) for request in asked or [*usual, *given])
        added = [*_dormant_dependencies(usual, given), *given]
        return cls(tuple(subjects), (*usual, *added), bool(asked), tuple(each.path for each in added))

    def load(self) -> Content:
        return content.load_requests(self.requests)

    def load_alone(self, mod: str) -> Content:
        """With only the mods that it requires."""
        return content.load_requests(self.requests, only=mod)


def _dormant_dependencies(usual: Sequence[ModRequest], given: Sequence[ModRequest]) -> list[ModRequest]:
    if not given:
        return []
    dormant = [*content.example_mods(), *content.installed_mods()]
    manifests = {each: examine_manifest(each.path)[2] for each in (*dormant, *usual, *given)}
    links = {manifests[each].id: tuple(manifests[each].depends) for each in (*dormant, *usual, *given)}
    needed = {mod for each in given for mod in reachable(manifests[each].id, links)}
    missing = needed - {manifests[each].id for each in (*usual, *given)}
    return [each for each in dormant if manifests[each].id in missing]
