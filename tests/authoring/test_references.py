import re

import pytest
import tomli
from jsonschema import Draft202012Validator
from tests.support import ROOT

from tilewright.authoring import references, schemas
from tilewright.mods.schema import KINDS
from tilewright.scripting.stub import written_stub

PAGES = references.pages()


@pytest.mark.parametrize("name", PAGES)
def test_the_reference_is_current(name):
    is_current = (ROOT / "docs" / name).read_text(encoding="utf-8") == PAGES[name]
    assert is_current, "Run: uv run python -m tilewright.authoring.references docs"


def test_every_field_function_and_hook_has_a_row():
    for model in KINDS.values():
        for name, info in model.model_fields.items():
            assert name == "id" or (
                info.description and f"| `{info.alias or name}` |" in PAGES["content-reference.md"]
            )
    for name in re.findall(r"^(?:function \w+[.:]|---@field )(\w+)", written_stub(), re.MULTILINE):
        assert re.search(rf"^\| `(\w+[.:])?{name}\b", PAGES["lua-reference.md"], re.MULTILINE), name


def test_an_editor_accepts_all_that_is_shipped():
    content, manifest = map(Draft202012Validator, (schemas.content_schema(), schemas.manifest_schema()))
    files = [path for folder in ("content", "mods") for path in (ROOT / folder).rglob("[!.]*.toml")]
    assert len(files) > 10
    for path in files:
        if path.parent.name != "locale":
            validator = manifest if path.name == "mod.toml" else content
            errors = validator.iter_errors(tomli.loads(path.read_text(encoding="utf-8")))
            assert [error.message for error in errors] == [], path


@pytest.mark.parametrize(
    "toml", ["[tiel.a]", "tile.a.walkabel = true", "enemy.a.hp = 'x'", "patch.item.'a:b'.shape = 'hat'"]
)
def test_an_editor_marks_mistakes(toml):
    assert not Draft202012Validator(schemas.content_schema()).is_valid(tomli.loads(toml))
