"""The names of definitions, as scripts give them."""

from tilewright.errors import suggestion
from tilewright.mods.catalog import Catalog
from tilewright.rules.hooks.ports import RuleError


def full_name(catalog: Catalog, kind: str, name: str, mod: str) -> str:
    """A bare name is the calling mod's own."""
    full = name if ":" in name else f"{mod}:{name}"
    known = catalog.of_kind(kind)
    if full not in known:
        raise RuleError(f"there is no {kind} '{full}'.{suggestion(full, known)}")
    return full
