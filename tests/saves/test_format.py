"""What is saved comes back exactly, and the digest sees all of it and nothing else."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support import ROOT, board, play

from tilewright import Game
from tilewright.saves.format import migrations, schema
from tilewright.saves.format.encoder import encode_world
from tilewright.saves.format.tables import decode_table, encode_table
from tilewright.world.things import Tile

KEYS = st.integers(-2, 4) | st.integers(-(2**63), 2**63 - 1) | st.sampled_from(["1", "a", "", "$pairs", "é"])
SCALARS = (
    st.booleans()
    | st.integers(-(2**63), 2**63 - 1)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.sampled_from([1, 1.0, -0.0, "1", '"\\\n\0', "猫\u2028🐈"])
)
TABLES = st.dictionaries(
    KEYS, st.recursive(SCALARS, lambda inner: st.dictionaries(KEYS, inner, max_size=4), max_leaves=8)
)
CACHES = {"snapshot", "tile_caches", "tile_census", "journal"}


def exactly(value):
    """Tells 1 from 1.0 from true, and ignores the order of keys."""
    return {key: exactly(each) for key, each in value.items()} if isinstance(value, dict) else repr(value)


def laid_bare(value, seen):
    """Every attribute of the objects, found without the encoder's help."""
    if isinstance(value, dict):
        filled = {key: each for key, each in value.items() if not is_blank_tile(each)}
        return [(repr(key), laid_bare(filled[key], seen)) for key in sorted(filled, key=repr)]
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, list | tuple):
        return [laid_bare(each, seen) for each in value]
    if not type(value).__module__.startswith("tilewright"):
        return repr(value)
    if id(value) in seen:
        return seen[id(value)]
    seen[id(value)] = len(seen)
    names = ["state"] if "Dice" in type(value).__name__ else getattr(value, "__slots__", None) or vars(value)
    fields = {name: getattr(value, name) for name in names if name not in CACHES}
    if "mod_states" in fields:
        fields["mod_states"] = {mod: state for mod, state in fields["mod_states"].items() if state}
    return laid_bare(fields, seen)


def is_blank_tile(value):
    if not isinstance(value, Tile):
        return False
    fields = set(Tile.__slots__) - {"area", "index", "x", "y", "mod_states"}
    return not any(getattr(value, name) for name in fields) and not any(value.mod_states.values())


@settings(max_examples=80)
@given(TABLES)
def test_a_state_table_comes_back_exactly_whatever_the_order_of_its_keys(table):
    text = json.dumps(encode_table(table))
    assert exactly(decode_table(json.loads(text))) == exactly(table)
    assert json.dumps(encode_table(dict(reversed(table.items())))) == text


def test_tables_take_the_plainest_form_that_fits():
    assert encode_table({1: "a", 2: "b"}) == ["a", "b"]
    assert encode_table({"b": 1, "a": {}}) == {"a": {}, "b": 1}
    assert encode_table({2: "b", "2": "c"}) == {"$pairs": [[2, "b"], ["2", "c"]]}


@pytest.mark.parametrize(
    "more", ["", "choose:1 right right right up", "choose:2 right right right right right"]
)
def test_every_attribute_of_the_world_survives(game, sampler, path, more):
    report = play(game, more)
    game.save(path)
    loaded = Game.load(sampler, path)
    assert laid_bare(loaded.play.world, {}) == laid_bare(game.play.world, {})
    assert (loaded.report(), loaded.moves, loaded.notices) == (report, game.moves, [])
    assert len(game.play.world.areas) == (2 if more else 1)


def test_the_digest_ignores_the_log_and_whatever_was_only_looked_at(game):
    digest = game.digest()
    game.act("up")
    game.scene()
    game.play.world.area.tile(0).mod_states["other"] = game.play.world.mod_states["other"] = {}
    game.play.world.area.snapshot = None
    assert game.report()["log"][-1] == "Choose an answer first."
    assert game.digest() == digest


def test_only_what_changed_is_encoded_again(game):
    play(game, "choose:1 right right right right right")
    before = encode_world(game.play.world)
    game.act("wait")
    after = encode_world(game.play.world)
    assert after.areas[0] is before.areas[0]
    assert all(one is other for one, other in zip(after.grids, before.grids, strict=True))


def test_an_area_may_hold_more_tile_types_than_there_are_letters(tmp_path, path):
    symbols = [chr(0x410 + number) for number in range(70)]
    game = board(
        tmp_path,
        "@" + "".join(symbols),
        toml="".join(f"[tile.t{number}]\n" for number in range(70)),
        legend="".join(f'"{symbol}" = "t{number}"\n' for number, symbol in enumerate(symbols)),
    )
    game.save(path)
    assert Game.load(game.content, path).report() == game.report()


def test_extras_and_skipped_hooks_are_kept_outside_the_digest(tmp_path, path):
    script = {"game.lua": "return { onTurnEnd = function() error('broken') end }"}
    game = board(tmp_path, "@..", scenario='script = "game.lua"', scripts=script)
    digest = play(game, "right skip-hook")["digest"]
    game.extras.play_seconds, game.extras.thumbnail, game.extras.was_reloaded = 61.5, b"\x89PNG", True
    game.save(path)
    loaded = Game.load(game.content, path)
    assert (loaded.extras, loaded.digest()) == (game.extras, digest)
    assert play(loaded, "right")["turn"] == 1


def test_migrations_run_in_order_from_the_files_own_format(monkeypatch):
    steps = [lambda save, letter=letter: {**save, "world": save["world"] + letter} for letter in "ab"]
    monkeypatch.setattr(migrations, "STEPS", steps)
    reached = [migrations.migrated({"format": number, "world": ""}) for number in (1, 2, 3)]
    assert reached == [{"format": 3, "world": done, "was_migrated": bool(done)} for done in ("ab", "b", "")]


def test_the_published_schema_is_the_one_that_validates():
    assert (
        json.loads((ROOT / "saves" / "save.schema.json").read_text(encoding="utf-8")) == schema.json_schema()
    )
