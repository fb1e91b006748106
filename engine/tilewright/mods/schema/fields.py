"""The field types and base classes that all definitions are made of."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, Strict
from pydantic.json_schema import SkipJsonSchema

from tilewright.mods.text import Text, named

LARGEST_NUMBER = 1_000_000_000
LARGEST_SIDE = 512
LARGEST_BODY = 16
COLOR_PATTERN = r"^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"


@dataclass(frozen=True)
class NameOf:
    """Marks text that names a definition. The loader makes it a full name and checks that it exists."""

    kind: str
    """Such as `tile`, or `item or tile`."""


@dataclass(frozen=True)
class FileOf:
    """Marks text that is a path in a mod. The loader makes it `mod:path` and checks that it exists."""

    suffix: str
    """Such as `.png`, or `.wav or .ogg`."""


TileName = Annotated[str, NameOf("tile")]
ItemName = Annotated[str, NameOf("item")]
EntityName = Annotated[str, NameOf("entity")]
ThingName = Annotated[str, NameOf("entity or item or tile")]
StatusName = Annotated[str, NameOf("status")]
LootName = Annotated[str, NameOf("loot")]
AreaName = Annotated[str, NameOf("area")]
BiomeName = Annotated[str, NameOf("biome")]
GridName = Annotated[str, NameOf("grid")]
ScenarioName = Annotated[str, NameOf("scenario")]
SpriteName = Annotated[str, NameOf("sprite")]
PaletteName = Annotated[str, NameOf("palette")]
SoundName = Annotated[str, NameOf("sound")]
MusicName = Annotated[str, NameOf("music")]
ActionName = Annotated[str, NameOf("action")]
OptionName = Annotated[str, NameOf("option")]
BadgeName = Annotated[str, NameOf("badge")]
StatName = Annotated[str, NameOf("stat")]
SlotName = Annotated[str, NameOf("slot")]
BehaviourName = Annotated[str, NameOf("behaviour")]
ScriptPath = Annotated[str, FileOf(".lua")]

Flag = Annotated[bool, Strict()]
Whole = Annotated[int, Strict(), Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Natural = Annotated[int, Strict(), Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Strict(), Field(ge=1, le=LARGEST_NUMBER)]
Percent = Annotated[int, Strict(), Field(ge=0, le=100)]
Distance = Annotated[int, Strict(), Field(ge=0, le=LARGEST_SIDE)]
Glyph = Annotated[str, Field(min_length=1, max_length=1)]
Color = Annotated[str, Field(pattern=COLOR_PATTERN)]

ONE_OR_SEVERAL = BeforeValidator(
    lambda value: [value] if isinstance(value, str) else value, json_schema_input_type=str | list[str]
)
Scripts = Annotated[tuple[ScriptPath, ...], ONE_OR_SEVERAL]
Noun = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(max_length=2), ONE_OR_SEVERAL]


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError(f"the least comes first and the most second. Write [{span[1]}, {span[0]}]")
    return span


Span = Annotated[
    tuple[Natural, Natural],
    BeforeValidator(
        lambda value: [value, value] if isinstance(value, int) else value,
        json_schema_input_type=int | tuple[int, int],
    ),
    AfterValidator(_in_order),
]
"""A number, or `[least, most]`."""


class Table(BaseModel):
    """A TOML table with known keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    misplaced: ClassVar[dict[str, str]] = {}
    """Advice to add for keys that are often written here and belong elsewhere. `*` is any other key."""


class Definition(Table):
    id: SkipJsonSchema[str] = ""
    """The full name. The loader sets it; authors cannot."""
    based_on: str | None = Field(
        None, description="A definition of the same kind whose fields are inherited."
    )
    aliases: tuple[str, ...] = Field((), description="Former names, so that older saves still open.")
    tags: tuple[str, ...] = Field((), description="Labels that any mod may test for. Never prefixed.")
    data: dict[str, Any] = Field(default_factory=dict, description="Any mod's own fields, under `data.MOD`.")

    @property
    def mod(self) -> str:
        return self.id.partition(":")[0]


class Titled(Definition):
    name: str = Field("", description="The name that players see. By default, made from the table's name.")
    description: str = Field("", description="What players read when they look at it.")

    @property
    def title(self) -> str:
        return self.name or self.id.partition(":")[2].replace("_", " ").capitalize()


class Named(Titled):
    script: Scripts = Field((), description="A Lua file of hooks, or a list of them.")


class Drawn(Named):
    glyph: Glyph = Field(
        "?",
        description="One character for text play, and for the window without a sprite. "
        "Left out, it is the first letter of the table's name.",
    )
    color: Color = Field("#d8d8d8", description="The glyph's colour, as `#rrggbb`.")
    sprite: SpriteName | None = Field(None, description="Its picture in the window.")
    noun: Noun = Field(
        (),
        description='Its name inside a sentence: `"a frog"`, `"bread"`, or with an odd plural '
        '`["a knife", "knives"]`. Not used once the thing is renamed.',
    )

    @property
    def spoken(self) -> Text | str:
        """Its name as a value in a sentence. A noun that it inherited may be for another name."""
        return named(self.title, self.noun if self.has_noun else ())

    @property
    def has_noun(self) -> bool:
        return bool(self.noun) and f" {self.noun[0]}".casefold().endswith(f" {self.title.casefold()}")
