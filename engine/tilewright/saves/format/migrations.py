"""Brings a save of any earlier format up to this one, a step at a time."""

from collections.abc import Callable
from typing import Any

from tilewright.saves.format.faults import Damage, NewerFormat, quoted

Step = Callable[[dict[str, Any]], dict[str, Any]]

STEPS: list[Step | None] = [None]
"""The first turns format 1 into 2, the second 2 into 3. A step is never changed once it is released.

None stands for a format that only added keys. A file keeps its digest and its recording through one of those.
"""


def current_format() -> int:
    return len(STEPS) + 1


def needs_changing(number: int) -> bool:
    return any(STEPS[number - 1 :])


def migrated(data: Any) -> dict[str, Any]:
    """With the key `was_migrated` added. Raises Damage."""
    if not isinstance(data, dict) or not {"format", "world"} & data.keys():
        raise Damage("this is JSON, but not a Tilewright save")
    if "format" not in data:
        raise Damage('"format" is missing')
    number = data["format"]
    if type(number) is not int or number < 1:
        raise Damage(f"this must be a whole number from 1 up, not {quoted(number)}", "format")
    if number > current_format():
        raise NewerFormat(
            f"it is in format {quoted(number)}, from a newer Tilewright; this one reads up to format "
            f"{current_format()}. Update Tilewright to open it"
        )
    save: dict[str, Any] = data
    for reached, step in enumerate(STEPS[number - 1 :], number + 1):
        try:
            save = {**(step(save) if step else save), "format": reached}
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A step works on data that nothing has validated yet.
            raise Damage(f"it does not have the shape of format {reached - 1} ({error!r})") from None
    return {**save, "was_migrated": needs_changing(number)}
