"""A save either plays, or is refused with its cause."""

import codecs
import json
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.saves.sampler import SAMPLER_MOVES
from tests.support import play

from tilewright import Game, SaveError
from tilewright.saves.loader import read_save
from tilewright.search.replay import Replay

GONE = object()
AREA, PLAYER = ("world", "areas", 0), ("world", "player")
EXERCISE = "choose:1 wait use drop unequip:helmet left left left left right undo right right right right up"


def put(data, where, value):
    parent = reduce(getitem, where[:-1], data)
    if value is GONE:
        del parent[where[-1]]
    else:
        parent[where[-1]] = value


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth), 1)


@pytest.mark.parametrize(
    ("where", "value", "told"),
    [
        (("format",), 3, "format 3, from a newer Tilewright"),
        (("format",), "1", 'format: this must be a whole number from 1 up, not "1"'),
        (("world",), GONE, '"world" is missing'),
        (("world", "turn"), "5", 'world.turn: this must be a whole number, not "5"'),
        (("world", "turn"), True, "world.turn: this must be a whole number, not true"),
        (("world", "turn"), -1, "world.turn: this must be at least 0"),
        (("world", "dice"), "six", "world.dice: this must be up to 16 hexadecimal digits"),
        (("world", "area"), 99, "world.area: no area has the id 99"),
        (("world", "next_id"), 2, "is not below next_id"),
        (("world", "grids"), [], 'the grid "overworld" is missing'),
        (("world", "mod_states", "sampler", "roll"), 2**63, "sampler.roll: this number does not fit"),
        (("world", "mod_states", "sampler", "roll"), float("nan"), "not finite"),
        (("world", "mod_states", "sampler", "roll"), nested(80), "nested more than"),
        (("world", "mod_states", "sampler", "roll"), {"$pairs": [[1.5, 1]]}, "a key is text or a whole"),
        (("world", "mod_states", "sampler"), 4, "world.mod_states.sampler: this must be an object"),
        (("world", "prompts", 0, "options"), [], "options: this list needs at least 1"),
        ((*PLAYER, "x"), 9, "world.player: 9,2 is off the board, which is 9 by 5"),
        ((*PLAYER, "y"), -1, "off the board"),
        ((*PLAYER, "y"), 1, '"sampler:ogre" stands on 4,1 too'),
        ((*PLAYER, "id"), 1, "world.player.id: 1 is the id of another area"),
        ((*PLAYER, "selected"), 13, "there is no slot 13 among 12"),
        ((*PLAYER, "inventory", 0, "count"), 0, "world.player.inventory[0].count: this must be at least 1"),
        ((*PLAYER, "hpp"), 3, "world.player.hpp: a save has no such key here. Did you mean 'hp'?"),
        ((*PLAYER, "type"), "hero", "this must be a full name"),
        ((*AREA, "rows", 2), "..", "world.areas[0].rows[2]: this row has 2 characters"),
        ((*AREA, "rows", 2), "....%....", 'rows[2]: "%" is not in the area\'s palette'),
        ((*AREA, "grid"), "overwold", "Did you mean 'overworld'?"),
        ((*AREA, "entities", 1, "memory", "facing"), 4, "facing: a direction is from 0 to 3"),
        (("world", "grids", 1, "plan", "place sampler:far"), "east", "this must be a place"),
        (("recording", "moves", 1), "fly", 'recording.moves[1]: "fly" is not a move'),
        (("recording", "checksums"), [], "6 moves, but 0 checksums"),
        (("log", 0), {"text": "a", "values": {"n": 1}}, "log[0].values.n: this must be text"),
        (("log", 0), "\ud800", "surrogate"),
    ],
)
def test_a_fault_is_named_with_its_place(sampler, edited, where, value, told):
    path = edited(lambda data: put(data, where, value))
    before = path.read_bytes()
    with pytest.raises(SaveError) as refusal:
        Game.load(sampler, path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert told in str(refusal.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("mangle", "told"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: bytes(len(data)), "only zero bytes"),
        (lambda data: data[:500] + bytes(500), "truncated"),
        (lambda data: b"\x89PNG\r\n", "encoding"),
        (lambda data: b"hello", "not JSON"),
        (lambda data: b"// mine\n" + data, "no comments"),
        (lambda data: b"[1, 2]", "not a Tilewright save"),
        (lambda data: b"[" * 100_000, "nested too deeply"),
        (lambda data: data.replace(b'"turn": 5', b'"turn": ' + b"9" * 9000), "thousands of digits"),
        (
            lambda data: data.replace(b'"turn": 5,', b'"turn": 5'),
            "game.json:9: the save is damaged: invalid JSON",
        ),
        (lambda data: data.replace(b"null]", b"null,]"), "no comma before a closing bracket"),
        (lambda data: data.replace(b'"playing"', "“playing”".encode()), "curly quotes"),
    ],
)
def test_a_file_that_is_not_a_saves_json_is_named(game, sampler, path, mangle, told):
    path.write_bytes(mangle(game.capture().render()))
    with pytest.raises(SaveError, match=told):
        Game.load(sampler, path)


def test_a_file_cut_off_anywhere_is_called_truncated(game):
    data = game.capture().render().rstrip()
    for length in range(1, len(data), 7):
        with pytest.raises(SaveError, match="truncated"):
            read_save(data[:length])


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
        lambda text: json.dumps({**json.loads(text), "note": "mine"}, separators=(",", ":")).encode(),
    ],
)
def test_a_reformatted_save_is_the_same_game_with_its_recording(game, sampler, path, rewrite):
    path.write_bytes(rewrite(game.capture().render().decode()))
    loaded = Game.load(sampler, path)
    assert (loaded.report(), loaded.moves, loaded.notices) == (game.report(), game.moves, [])


def test_a_save_edited_by_hand_loads_and_starts_a_new_recording(sampler, edited):
    def cheat(data):
        world = data["world"]
        world["player"].update(hp=99, x=1)
        world["player"]["inventory"][5] = {"type": "sampler:hat"}
        world["areas"][0]["rows"][0] = "####.####"
        world["areas"][0]["entities"].insert(0, {"type": "sampler:guard", "x": 6, "y": 3})

    loaded = Game.load(sampler, edited(cheat))
    assert [notice.render() for notice in loaded.notices] == [
        "The save was edited, so its replay starts here."
    ]
    report = play(loaded, "choose:1")
    assert (report["player"]["hp"], report["player"]["x"]) == (99, 1)
    assert report["player"]["inventory"][5] == {"type": "sampler:hat", "count": 1}
    assert report["area"]["walkable"][0][4]
    assert report["area"]["entities"][-1] == {
        "type": "sampler:guard",
        "x": 6,
        "y": 3,
        "hp": 4,
        "side": None,
        "size": [1, 1],
        "solid": True,
    }
    assert loaded.moves == ["choose:1"]
    assert Replay.of(loaded).run() is None


@dataclass
class Sample:
    data: bytes = field(repr=False)
    places: list = field(repr=False)


@pytest.mark.parametrize("about", [None, {"title": None, "note": 1, "thumbnail": "é", "play_seconds": 9}])
def test_a_fault_in_what_only_menus_show_does_not_cost_the_game(game, sampler, edited, about):
    loaded = Game.load(sampler, edited(lambda data: data.update(about=about)))
    assert (loaded.digest(), loaded.extras.play_seconds) == (game.digest(), 9 if about else 0)


def places_in(data, where=()):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield (*where, key)
        yield from places_in(child, (*where, key))


@pytest.fixture(scope="module")
def sample(sampler):
    game = Game.new(sampler, "sampler:game", 5)
    play(game, f"{SAMPLER_MOVES} choose:1 right right right right right left")
    data = game.capture().render()
    return Sample(data, list(places_in(json.loads(data))))


ODD_VALUES = [GONE, None, True, False, 0, 1, 2, 3, 6, -1, 2**30, 2**50, 2**62, 2**70, 0.5, "", "x", [], {}]
ODD_VALUES += [[1], {"a": 1}, "won", "cave-1", "core:wall", "gone:thing", "sampler:coin", "sampler:guard"]


def plays_or_is_refused(content, data):
    """The values keep clear of the format's very limits, beyond which further play would count."""
    try:
        game = Game.from_bytes(content, data)
    except SaveError as refusal:
        assert len(str(refusal)) > 10
        return
    game.scene()
    game.visited_areas()
    digest = play(game, EXERCISE)["digest"]
    game.scene()
    assert Game.from_bytes(content, game.capture().render()).digest() == digest


@settings(max_examples=250)
@given(st.data())
def test_a_save_with_any_value_changed_plays_or_is_refused(sampler, sample, drawn):
    data = json.loads(sample.data)
    put(data, drawn.draw(st.sampled_from(sample.places)), drawn.draw(st.sampled_from(ODD_VALUES)))
    plays_or_is_refused(sampler, json.dumps(data).encode())


@settings(max_examples=100)
@given(st.data())
def test_a_save_with_any_bytes_changed_plays_or_is_refused(sampler, sample, drawn):
    data = sample.data
    start, length = drawn.draw(st.integers(0, len(data))), drawn.draw(st.integers(0, 3))
    noise = drawn.draw(st.binary(max_size=2) | st.sampled_from([b"9", b"-", b"#", b'"', b"}"]))
    plays_or_is_refused(sampler, data[:start] + noise + data[start + length :])
