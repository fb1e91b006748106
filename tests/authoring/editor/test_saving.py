import shutil
import tomllib

import pytest
from tests.support import CORE, ROOT, load_mods, write_mod

from tilewright import Game
from tilewright.authoring.editor import lookup, palette, trials
from tilewright.authoring.editor.homes import StaleError
from tilewright.authoring.editor.letters import lettered, shows
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Brush
from tilewright.content import load_requests
from tilewright.errors import ContentError, UsageError
from tilewright.mods.loader import ModRequest

COIN, WALL = Brush("item", "demo:coin"), Brush("tile", "core:wall")
START = '{ tile = "core:floor", player = true }'
ROOM = f"""\
# The cellar.
[area.room]  # dark
sight = 3
map = '''
    @..
    ...
  '''  # small

[area.room.legend]
# Who is here.
"@" = {START}
"." = "core:floor"  # plain

# Things.
[item.coin]
glyph = "$"
"""
LEGEND = f'legend = {{ "." = "core:floor", "@" = {START} }}'
BASE = f'[area.base]\nmap = "@.."\n{LEGEND}\n'
LAYOUTS = {
    "inline": f'[area.room] # a\nmap = "@.." # b\n{LEGEND} # c\n',
    "dotted": f'[area.room] # a\nlegend."." = "core:floor" # b\nmap = "@.."\nlegend."@" = {START} # c\n',
    "all dotted": f'area.room.map = "@.." # a\narea.room.legend."." = "core:floor" # b\n'
    f'area.room.legend."@" = {START} # c\n',
    "all inline": f'[area] # a\n# b\nroom = {{ map = "@..", {LEGEND} }} # c\n',
    "several lines": f'[area.room] # a\nmap = "@.."\n'
    f'legend = {{\n  "." = "core:floor", # b\n  "@" = {START}, # c\n}}\n',
    "sub-tables": '[area.room] # a\nmap = "@.."\n[area.room.legend."."] # b\ntile = "core:floor"\n'
    '[area.room.legend."@"] # c\ntile = "core:floor"\nplayer = true\n',
    "apart": f'[area.room] # a\nmap = "@.."\n[tile.x] # b\n{BASE}'
    f'[area.room.legend] # c\n"." = "core:floor"\n"@" = {START}',
    "inherited": f'[area.room] # a\nbased_on = "base" # b\n# c\n{BASE}',
    "inherited with tags": f'[area.room] # a\nbased_on = "base" # b\nappend.tags = ["x"] # c\n{BASE}',
    "inherited and appended": f'[area.room] # a\nbased_on = "base" # b\n'
    f'append.legend.x = "core:void" # c\n{BASE}',
    "inherited inline": f'[area] # a\n# b\nroom = {{ based_on = "base" }} # c\n{BASE}',
}


def opened(tmp_path, data):
    folder = write_mod(
        tmp_path, {} if data == ROOM or isinstance(data, bytes) else {"coin.toml": "[item.coin]"}
    )
    (folder / "room.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Level.open(load_mods(folder), "demo:room"), folder / "room.toml"


def save_with(level, brush, square=(1, 0), **options):
    level.sketch.paint([square], brush)
    level.save(**options)


@pytest.mark.parametrize(
    ("mark", "encoding", "ending"),
    [("", "utf-8", "\n"), ("\ufeff", "utf-8", "\r\n"), ("\ufeff", "utf-16-le", "\r\n")],
)
def test_only_the_map_and_the_new_entry_change(tmp_path, mark, encoding, ending):
    def encoded(text):
        return (mark + text.replace("\n", ending)).encode(encoding)

    level, file = opened(tmp_path, encoded(ROOM))
    save_with(level, COIN)
    entry = '"$" = { tile = "core:floor", item = "coin" }\n'
    assert file.read_bytes() == encoded(ROOM.replace("@..", "@$.").replace("# plain\n", f"# plain\n{entry}"))
    level.sketch.undo()
    level.save()
    assert file.read_bytes() == encoded(ROOM)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_is_saved_with_its_comments(tmp_path, layout):
    level, file = opened(tmp_path, LAYOUTS[layout])
    save_with(level, COIN)
    save_with(level, WALL, (2, 0))
    assert shows(load_mods(file.parent).catalog.area["demo:room"], level.sketch)
    assert all(comment in file.read_text(encoding="utf-8") for comment in ("# a", "# b", "# c"))


def test_every_shipped_area_keeps_its_bytes_and_its_meaning(tmp_path):
    packs = [
        shutil.copytree(pack, tmp_path / pack.name)
        for pack in ROOT.glob("*/*/")
        if (pack / "mod.toml").exists()
    ]
    content = load_requests([ModRequest(pack) for pack in packs])
    assert len(content.catalog.area) > 20
    before = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.toml")}
    for name in content.catalog.area:
        level = Level.open(content, name)
        level.save()
        rows, added = lettered(level.sketch, level.area.legend, content.catalog)
        assert shows(
            level.area.model_validate({"map": "\n".join(rows), "legend": level.area.legend | added}),
            level.sketch,
        )
    assert before == {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.toml")}


def test_a_new_level_is_played_and_solved_unsaved_and_then_gets_a_scenario(tmp_path):
    folder = write_mod(tmp_path, {})
    level = lookup.open_level(load_mods(ROOT / "mods/tollgate", folder), "first", [folder])
    assert trials.search_for_win(trials.trial_game(level)).advance(60).result == "impossible"
    level.sketch.paint([(3, 1)], Brush("tile", "tollgate:town"))
    assert trials.search_for_win(trials.trial_game(level)).advance(60).moves == ("right", "right")
    assert [file.name for file in folder.iterdir()] == ["mod.toml"]
    level.save()
    assert tomllib.loads((folder / "mod.toml").read_text(encoding="utf-8"))["depends"] == {"tollgate": "*"}
    assert "\n#@.>........#\n" in (folder / "areas/first.toml").read_text(encoding="utf-8")
    assert Game.new(level.content, "demo:first").report()["area"]["tiles"][1][3] == "tollgate:town"


def test_one_level_of_many_is_won_when_the_next_is_loaded(tmp_path):
    more = '[area.next]\nbased_on = "base"\n[scenario.s]\nstart = "base"\nscript = "s.lua"'
    script = 'return { onTurnEnd = function() if game.player.x == 2 then game.loadArea("next") end end }'
    level = Level.open(load_mods(write_mod(tmp_path, {"a.toml": BASE + more, "s.lua": script})), "demo:base")
    assert trials.search_for_win(trials.trial_game(level)).advance(60).moves == ("right", "right")


def test_a_file_that_changed_on_disk_is_overwritten_only_when_asked_and_keeps_the_rest(tmp_path):
    level, file = opened(tmp_path, ROOM)
    theirs = ROOM.replace("# plain", '\n"$" = "core:void" # theirs')
    file.write_text(theirs, encoding="utf-8")
    with pytest.raises(StaleError):
        save_with(level, COIN)
    assert file.read_text(encoding="utf-8") == theirs and level.is_changed
    level.save(overwrite=True)
    assert '"$" = "core:void" # theirs' in file.read_text(encoding="utf-8")
    assert shows(load_mods(file.parent).catalog.area["demo:room"], level.sketch)


def test_a_change_that_would_break_the_mod_is_not_written(tmp_path):
    link = (
        '[area.hall]\nmap = ">"\nlegend.">" = { tile = "core:floor", link = { area = "base", x = 2, y = 0 } }'
    )
    folder = write_mod(tmp_path, {"a.toml": BASE + link})
    level = Level.open(load_mods(folder), "demo:base")
    level.sketch.resize("right", -1, "core:floor")
    with pytest.raises(ContentError, match=r"demo/a\.toml:8: 2,0 is outside"):
        level.save()
    assert (folder / "a.toml").read_text(encoding="utf-8") == BASE + link


@pytest.mark.parametrize("form", ["shipped", "zipped"])
def test_an_area_that_is_not_the_players_is_saved_as_a_patch(tmp_path, form):
    folder = write_mod(tmp_path, {"room.toml": ROOM})
    path = tmp_path / shutil.make_archive(folder, "zip", folder) if form == "zipped" else folder
    level = Level.open(load_requests([CORE, ModRequest(path, is_shipped=form == "shipped")]), "demo:room")
    assert level.home is None
    level.move_into(tmp_path / "mine")
    save_with(level, COIN)
    level = Level.open(level.content, "demo:room")
    save_with(level, WALL, (2, 0))
    assert (folder / "room.toml").read_text(encoding="utf-8") == ROOM
    assert [file.name for file in (tmp_path / "mine/areas").iterdir()] == ["demo_room.toml"]
    area = load_mods(folder, tmp_path / "mine").catalog.area["demo:room"]
    assert (area.squares[0][1].item, area.squares[0][2].tile, area.sight) == ("demo:coin", "core:wall", 3)


def test_another_mods_patch_stays_out_of_the_file(tmp_path):
    folder = write_mod(tmp_path, {"room.toml": ROOM})
    skin = '[tile.ice]\n[patch.area."demo:room"]\nappend.legend = { "." = "ice", "$" = "ice" }'
    content = load_mods(folder, write_mod(tmp_path, {"a.toml": skin}, "winter", '[depends]\ndemo = "*"'))
    assert "winter:ice" not in [each.brush.name for each in palette.swatches(content.catalog, "demo")]
    level = Level.open(content, "demo:room")
    save_with(level, COIN)
    assert "ice" not in (folder / "room.toml").read_text(encoding="utf-8")
    assert level.content.catalog.area["demo:room"].squares[0][1].item == "demo:coin"


def test_a_new_mod_opens_on_its_first_room(home):
    level = lookup.new_mod(load_mods(), "My Caves")
    assert (level.name, level.home.folder) == ("my_caves:room", home / "mods/my_caves")


@pytest.mark.parametrize(
    ("name", "advice"), [("core:attic", "tilewright new"), ("demo: x", "cannot be a name")]
)
def test_names_that_cannot_be_opened(tmp_path, name, advice):
    with pytest.raises(UsageError, match=advice):
        lookup.open_level(load_mods(write_mod(tmp_path, {})), name)
