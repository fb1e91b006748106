"""The two pages of the manual that are generated: `uv run python -m tilewright.authoring.references docs`."""

from tilewright.authoring.references.content_page import content_page
from tilewright.authoring.references.lua_page import lua_page


def pages() -> dict[str, str]:
    return {"content-reference.md": content_page(), "lua-reference.md": lua_page()}
