import pytest
from tests.rules.board.arena import arena
from tests.support import lua

ROWS = "@...#|.....|..B..|.....|m...."
NAMES = "local me, it, mist = game.player, table.unpack(game.area:entities()) return "


@pytest.mark.parametrize(
    ("source", "with_four", "with_eight"),
    [
        ("me:distanceTo(it), it:distanceTo(me), me:distanceTo(3, 1)", "4 4 4", "2 2 3"),
        ("it:distanceTo({ x = 4, y = 4 }), it:distanceTo(game.area:tileAt(3, 3))", "2 0", "1 0"),
        ("#me:neighbours(), #it:neighbours(), #me:neighbours(2), #me:neighbours(0)", "2 8 5 0", "3 12 8 0"),
        ("it:fits(1, 1), it:fits(3, 0), it:fits(0, 0), it:fits(4, 2)", "true false false false", None),
        ("mist:fits(0, 0), me:fits(0, 0), me:fits(0, 4), me:fits(3, 3)", "true true true false", None),
        ("#me:lines(), #it:lines()", "4 8", "8 20"),
        ("#me:lines()[4].tiles, #me:lines(2)[4].tiles, me:lines()[2].entities[1] == mist", "3 2 true", None),
        (
            "me:lineTo(it) ~= nil, it:lineTo(me) ~= nil, me:lineTo(1, 2) ~= nil",
            "false false false",
            "true true false",
        ),
        (
            "#me:lineTo(0, 2).tiles, me:lineTo(mist).dy, it:lineTo(0, 3).dx, me:lineTo(me) == nil",
            "2 1 -1 true",
            None,
        ),
    ],
)
def test_geometry_follows_the_directions_and_sizes(tmp_path, source, with_four, with_eight):
    for directions, expected in ((4, with_four), (8, with_eight or with_four)):
        assert " ".join(lua(arena(tmp_path, ROWS, directions), NAMES + source)).split() == expected.split()


@pytest.mark.parametrize("arguments", ["1", "'a', 2", "1.5, 2", "{}", "game.area"])
def test_what_is_no_place_is_named(tmp_path, arguments):
    game = arena(tmp_path, ROWS)
    (failure,) = game.run_snippet("demo", f"game.player:distanceTo({arguments})")
    assert "entity:distanceTo: give an entity, a tile" in failure.problem.message
