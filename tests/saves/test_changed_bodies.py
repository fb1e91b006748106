import json

import pytest
from tests.rules.board.arena import arena, places
from tests.support import load_mods, lua, play, write_mod

from tilewright import Game
from tilewright.errors import SaveError

BIG = "size = [2, 2]"


def reloaded(tmp_path, path, rows, before, after, moves=""):
    game = arena(tmp_path / "old", rows, foe=before)
    play(game, moves)
    game.save(path)
    game = Game.load(arena(tmp_path / "new", "@", foe=after).content, path)
    return game, [notice.render() for notice in game.notices]


@pytest.mark.parametrize(
    ("rows", "before", "after", "moves", "place", "is_told"),
    [
        ("@e.|...", "", BIG, "", (1, 0), False),
        ("@e.|...", BIG, "", "", (1, 0), False),
        ("@.e|...", "", BIG, "", (1, 0), True),
        ("@e#..|..p..", "", BIG, "", (3, 0), True),
        ("@e.", "solid = false", "", "right", (0, 0), True),
        ("@e.", "", "solid = false", "", (1, 0), False),
    ],
)
def test_a_changed_body_is_moved_only_if_it_must_be(
    tmp_path, path, rows, before, after, moves, place, is_told
):
    game, notices = reloaded(tmp_path, path, rows, before, after, moves)
    assert places(game)[1] == place
    assert notices == ["Foe no longer fits where it stood, and has been moved."] * is_told
    view = next(one for one in game.scene().entities if one.look.type == "demo:foe")
    assert (view.size, view.is_solid) == ((2, 2) if after == BIG else (1, 1), "solid" not in after)
    game.save(path)
    again = Game.load(game.content, path)
    assert (again.digest(), list(again.notices)) == (game.digest(), [])


def test_with_no_room_anywhere_it_stays_as_it_was(tmp_path, path):
    game, notices = reloaded(tmp_path, path, "@e.", "", BIG)
    assert notices == ["Foe has changed, but has no room to, and stays as it was."]
    assert play(game, "right")["area"]["entities"][0]["hp"] == 19


def test_a_sleeper_keeps_its_size_and_shares_its_square(tmp_path, path):
    base = arena(tmp_path, "@...|....").content
    toml = f"[entity.hulk]\n{BIG}\n[entity.haze]\nsolid = false"
    game = Game.new(
        load_mods(tmp_path / "demo", write_mod(tmp_path, {"more.toml": toml}, "more")), "demo:game"
    )
    lua(game, 'game.area:spawn("hulk", 2, 0) game.area:spawn("haze", 0, 1)', "more")
    for _ in range(2):
        game.save(path)
        game = Game.load(base, path)
    play(game, "down right right")
    assert places(game) == [(1, 1), (2, 0), (0, 1)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"x": 3}, "from 3,0, 2 by 2 squares reach off the board, which is 4 by 2"),
        ({"x": 0}, "'demo:ogre' stands on 0,1 too"),
        ({"size": [0, 2]}, "at least 1"),
        ({"size": [2]}, "size"),
        ({"solid": "no"}, "true or false"),
    ],
)
def test_damage_is_named(tmp_path, path, change, cause):
    game = arena(tmp_path, "..O.|@...")
    data = json.loads(game.capture().render())
    data["world"]["areas"][0]["entities"][0].update(change)
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(SaveError) as error:
        Game.load(game.content, path)
    assert cause in str(error.value).replace('"', "'")
