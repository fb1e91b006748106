"""Former names that two definitions claim, so that an older save could mean either."""

from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema import KINDS


def check_aliases(composition: Composition) -> None:
    for kind in KINDS:
        claimed: dict[str, str] = {}
        for name, definition in composition.catalog.of_kind(kind).items():
            for index, alias in enumerate(definition.aliases):
                former = alias if ":" in alias else f"{definition.mod}:{alias}"
                if (rival := claimed.setdefault(former, name)) != name:
                    message = (
                        f"'{former}' is an alias of '{rival}' too, so an older save could mean either. "
                        "Keep it in one of them."
                    )
                    composition.report(kind, name, ("aliases", index), message)
