"""What an import left out, one line for each kind of thing."""

from collections import Counter, defaultdict

_PLACES_SHOWN = 3


class Omissions:
    def __init__(self) -> None:
        self._places: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, what: str, where: str = "") -> None:
        self._places[what][where] += 1

    def add_once(self, what: str) -> None:
        self._places[what][""] = 1

    def lines(self) -> list[str]:
        return [what + _summary(places) for what, places in self._places.items()]


def _summary(places: Counter[str]) -> str:
    named = [place for place in places if place]
    shown = "; ".join(named[:_PLACES_SHOWN]) + ("; and more" if named[_PLACES_SHOWN:] else "")
    words = ": ".join(filter(None, (f"{places.total()} times" if places.total() > 1 else "", shown)))
    return f" ({words})" if words else ""
