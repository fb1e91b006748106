import pytest
from tests.rules.board.arena import arena, places

from tilewright.errors import ContentError


@pytest.mark.parametrize(
    ("rows", "player", "row", "message"),
    [
        ("@..|..O|...", "hero", "..O", "'demo:ogre' at x = 2, y = 1 is 2x2, and reaches beyond the map."),
        ("@O.|..#", "hero", "@O.", "covers 'core:wall' at x = 2, y = 1, which is not walkable"),
        (
            "@OO.|....",
            "hero",
            "@OO.",
            "at x = 2, y = 0 is 2x2, and overlaps 'demo:ogre' at x = 2, y = 0. Draw it once",
        ),
        ("@O.|..r", "hero", "..r", "'demo:rat' overlaps 'demo:ogre' at x = 2, y = 1."),
        ("O.|.@", "hero", "O.", "overlaps the player at x = 1, y = 1"),
        ("..|.@", "titan", ".@", "'demo:titan' at x = 1, y = 1 is 2x2, and reaches beyond the map."),
        ("@.|.r", "titan", ".r", "'demo:rat' overlaps the player"),
    ],
)
def test_what_has_no_room_is_located(tmp_path, rows, player, row, message):
    with pytest.raises(ContentError) as error:
        arena(tmp_path, rows, player=player)
    (problem,) = error.value.problems
    assert message in problem.message
    assert (tmp_path / "demo" / problem.file).read_text("utf-8").splitlines()[problem.line - 1] == row


@pytest.mark.parametrize(
    ("rows", "more"),
    [
        ("@O.|.gm", {}),
        ("O.|.@", {"player": "wraith"}),
        ("e#|@r", {"foe": "size = [2, 2]\nsolid = false"}),
        ("@e~|.~~", {"foe": "size = [2, 2]\nflies = true"}),
        ("@W#|.##", {"legend": 'W = { tile = "core:wall", entity = "boulder" }'}),
    ],
)
def test_what_may_overlap(tmp_path, rows, more):
    assert len(places(arena(tmp_path, rows, **more))) > 1


@pytest.mark.parametrize(("player", "entity"), [("hero", "mist"), ("wraith", "post"), ("hero", "post")])
def test_the_player_starts_with_an_entity_unless_both_are_solid(tmp_path, player, entity):
    legend = f'"&" = {{ tile = "core:floor", player = true, entity = "{entity}" }}'
    if (player, entity) == ("hero", "post"):
        with pytest.raises(ContentError, match="cannot start on one square"):
            arena(tmp_path, "&.", legend=legend)
    else:
        assert places(arena(tmp_path, "&.", player=player, legend=legend)) == [(0, 0), (0, 0)]


@pytest.mark.parametrize(
    "field", ["size = 2", "size = [0, 1]", "size = [2]", "size = [2, 17]", "size = [1.5, 2]", "solid = 0"]
)
def test_a_bad_field_is_the_only_problem(tmp_path, field):
    with pytest.raises(ContentError) as error:
        arena(tmp_path, "@e", foe=field)
    (problem,) = error.value.problems
    assert field.split()[0] in problem.message
