"""A definition's final values, each with the mod, file and line that set it."""

from collections.abc import Iterable, Iterator
from textwrap import fill

from tilewright.authoring.toml_text import value_text
from tilewright.errors import ContentError, UsageError, suggestion
from tilewright.mods.catalog import Catalog
from tilewright.mods.merge.origins import Change, FieldHistory
from tilewright.mods.schema import KINDS

_LONGEST_CHANGE = 70
_VERBS = {"set": "set", "append": "appended", "remove": "removed"}


def explain(catalog: Catalog, name: str, kind: str | None = None) -> str:
    """Every definition with this name, whatever its kind. A bare name is looked for in every mod.

    `MOD:` lists the names that a mod defines.
    """
    kind = "entity" if kind == "enemy" else kind
    if kind is not None and kind not in KINDS:
        advice = suggestion(kind, KINDS) or f" The kinds are: {', '.join(KINDS)}."
        raise UsageError(f"There is no kind {kind!r}.{advice}")
    known = [(each, full) for each in ([kind] if kind else KINDS) for full in catalog.of_kind(each)]
    found = [(each, full) for each, full in known if name in (full, full.partition(":")[2])]
    if found:
        return "\n\n".join("\n".join(_definition(catalog, each, full)) for each, full in found)
    if (mod := name.removesuffix(":")) in catalog.mods:
        return "\n".join(_contents(catalog, mod, [kind] if kind else KINDS)) or f"{mod} defines none."
    if reasons := catalog.left_out.get(name.partition(":")[0]):
        raise ContentError(reasons)
    names = {full if ":" in name else full.partition(":")[2] for _, full in known}
    raise UsageError(f"There is no {kind or 'definition'} {name!r}.{suggestion(name, names)}")


def _contents(catalog: Catalog, mod: str, kinds: Iterable[str]) -> Iterator[str]:
    for kind in kinds:
        if names := sorted(name for name, each in catalog.of_kind(kind).items() if each.mod == mod):
            yield kind
            yield fill(
                ", ".join(names), 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
            )


def _definition(catalog: Catalog, kind: str, name: str) -> Iterator[str]:
    yield f"{kind} {name}, defined at {catalog.origins.place(kind, name)}"
    histories = catalog.origins.explain(kind, name)
    for history in histories:
        if history.changes:
            yield from _field(history, name)
    for history in histories:
        if not history.changes:
            yield f"  {history.field} = {_written(history.value)}  (default)"


def _field(history: FieldHistory, name: str) -> Iterator[str]:
    value, changes = history.value, history.changes
    rows = value.strip("\n").split("\n") if isinstance(value, str) and "\n" in value else []
    assignment = f"  {history.field} =" + ("" if rows else f" {_written(value)}")
    if len(changes) == 1 and changes[0].action == "set":
        yield f"{assignment}  ({_origin(changes[0], name)})"
    else:
        yield assignment
        for change in changes:
            written = _written(change.value)
            written = written if len(written) <= _LONGEST_CHANGE else f"{written[:_LONGEST_CHANGE]}..."
            yield f"      {written} {_origin(change, name)}"
    yield from (f"      {row}" for row in rows)


def _origin(change: Change, name: str) -> str:
    inherited = f", inherited from {change.definition}" if change.definition != name else ""
    overridden = ", overridden" if change.is_overridden else ""
    return f"{_VERBS[change.action]} by {change.place.mod} at {change.place}{inherited}{overridden}"


def _written(value: object) -> str:
    return "nothing" if value is None else value_text(value)
