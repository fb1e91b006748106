"""The two pages of the manual that are generated: `uv run python -m tilewright.tools.references docs`."""

from tilewright.tools.references.content_page import content_page
from tilewright.tools.references.lua_page import lua_page


def pages() -> dict[str, str]:
    return {"content-reference.md": content_page(), "lua-reference.md": lua_page()}
