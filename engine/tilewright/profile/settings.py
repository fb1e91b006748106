"""The player's settings, in `settings.toml`."""

from typing import Annotated, Any

import tomli_w
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PrivateAttr, ValidationError

from tilewright import paths
from tilewright.errors import Error, suggestion
from tilewright.files import keep_damaged, locked, reason_for, write_atomically
from tilewright.mods.files.syntax import decode_text, parse_toml
from tilewright.mods.text import Text

Volume = Annotated[int, Field(ge=0, le=100)]
BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "L3", "R3", "VIEW", "START")
DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT", "UP_LEFT", "UP_RIGHT", "DOWN_LEFT", "DOWN_RIGHT")


def _button(name: str) -> str:
    if name.upper() not in (*BUTTONS, *DIRECTIONS):
        raise ValueError(f"there is no button `{name}`. The buttons are {', '.join((*BUTTONS, *DIRECTIONS))}")
    return name.upper()


class Settings(BaseModel):
    # Unknown keys are carried along: they may be a later version's.
    model_config = ConfigDict(extra="allow", strict=True, validate_assignment=True)

    language: str = "en"
    volume: Volume = 70
    music_volume: Volume = 70
    """A share of `volume`, so that whoever has muted the game hears no music either."""
    text_size: Annotated[int, Field(ge=75, le=200)] = 100
    fullscreen: bool = False
    reduced_motion: bool = False
    color_blind: bool = False
    danger_previews: bool = True
    keys: dict[str, list[str]] = Field(default_factory=dict)
    """For each command whose keys were changed, their names."""
    key_labels: dict[str, str] = Field(default_factory=dict)
    """For a key that has only a number or a place, the character that it typed when it was bound."""
    buttons: dict[str, list[Annotated[str, AfterValidator(_button)]]] = Field(default_factory=dict)
    """For each command whose controller buttons were changed, their names."""
    mods: dict[str, bool] = Field(default_factory=dict)
    """Mods turned on or off. Otherwise, installed mods are on and example mods are off."""

    _complaints: list[str] = PrivateAttr(default_factory=list)
    _is_damaged: bool = PrivateAttr(default=False)
    _unchanged: dict[str, Any] = PrivateAttr(default_factory=dict)
    """The values at the last load or save."""

    @property
    def complaints(self) -> list[str]:
        """What was wrong with the file, for the player to see."""
        return self._complaints

    @classmethod
    def load(cls) -> "Settings":
        """Whatever cannot be used falls back to its default."""
        path = paths.settings_file()
        complaints: list[str] = []
        table: dict[str, Any] = {}
        try:
            table = parse_toml(decode_text(path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, Error) as error:
            complaints.append(f"{path}:{getattr(error, 'line', 1)}: {error} The default settings are in use.")
        try:
            settings = cls.model_validate(table)
        except ValidationError as error:
            faults = {str(fault["loc"][0]): fault["msg"] for fault in error.errors()}
            complaints += [f"{path}: `{key}`: {why}. Its default is in use." for key, why in faults.items()]
            settings = cls.model_validate({key: value for key, value in table.items() if key not in faults})
        settings._is_damaged = bool(complaints)
        for key in settings.model_extra or ():
            if advice := suggestion(key, cls.model_fields):
                complaints.append(f"{path}: there is no setting `{key}`.{advice}")
        settings._complaints, settings._unchanged = complaints, settings.model_dump()
        return settings

    def save(self) -> None:
        """Writes only what this copy has changed. A damaged file is kept beside the new one."""
        path, own = paths.settings_file(), self.model_dump()
        try:
            with locked(path):
                stored = self.load()
                table = stored.model_dump()
                if stored._is_damaged:
                    keep_damaged(path)
                    table = own | stored.model_dump(exclude_unset=True)
                merged = _with_changes(table, self._unchanged or Settings().model_dump(), own)
                write_atomically(path, tomli_w.dumps(merged).encode())
        except OSError as error:
            raise Error(
                Text.of(
                    "The settings could not be saved to {path}: {reason}.",
                    path=path,
                    reason=reason_for(error),
                )
            ) from None
        self._unchanged = own


def _with_changes(table: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    merged = {key: value for key, value in table.items() if key in after or key not in before}
    for key, value in after.items():
        if all(isinstance(each.get(key), dict) for each in (table, before, after)):
            merged[key] = _with_changes(table[key], before[key], value)
        elif value != before.get(key):
            merged[key] = value
    return merged
