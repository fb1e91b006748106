"""Actions, options, badges, slots, traits and sides when their mod leaves, returns, joins or changes."""

import json

import pytest
from tests.support import board, is_refused, load_mods, lua, play, write_mod

from tilewright import Game
from tilewright.search.replay import Replay

MAGIC = {
    "c.toml": """
        [action.cast]
        script = "cast.lua"
        cooldown = 9
        [option.power]
        default = 1
        min = 1
        max = 3
        [badge.mage]
        [stat.mana]
        [slot.ring]
        [item.band]
        slot = "ring"
        bonus = { stats = { mana = 2 } }
        [status.wise]
        bonus = { stats = { mana = 1 } }
        [behaviour.smash]
        script = "smash.lua"
        [enemy.golem]
        hp = 5
        behaviours = [{ kind = "smash" }]
        [entry.spell]
        [loot.bag]
        always = [{ item = "band" }]
        [sprite.star-dust]
        based_on = "core:wall"
        [sound.zap]
        based_on = "core:warn"
        [patch.entity."core:hero"]
        append.equipment = "ring"
    """,
    "cast.lua": """return {
        onPerform = function(user)
            user:give("band") user:items()[1]:equip() user:addStatus("wise") game.award("mage")
            local golem = game.area:spawn("golem", 3, 0)
            golem:setSide("player")
            user:ask("Which?", { { text = "Fire", id = "fire", sprite = "star-dust" } })
        end,
        onChoice = function(_, _, id) game.say(id) end,
    }""",
    "smash.lua": """return {
        onAct = function(self) self:announce({ { x = 4, y = 0 } }, "smash") return true end,
        onStrike = function(_, _, name) game.say(name) end,
    }""",
}
EVERYWHERE = 'actions = ["cast"]\noptions = ["power"]'


@pytest.fixture
def plain(tmp_path):
    return board(tmp_path, "@....").content


@pytest.fixture
def magic(tmp_path, plain):
    def load(*changes, version="1.0.0"):
        files, manifest = dict(MAGIC), EVERYWHERE
        for old, new in changes:
            files["c.toml"], manifest = files["c.toml"].replace(old, new), manifest.replace(old, new)
        return load_mods(tmp_path / "demo", write_mod(tmp_path, files, "magic", manifest, version))

    return load


def under(content, game):
    return Game.from_bytes(content, game.capture().render())


def enchanted(content, moves):
    game = Game.new(content, "demo:game", options={"magic:power": 3})
    assert play(game, moves)["errors"] == []
    return game


@pytest.mark.parametrize("moves", ["do:magic:cast", "do:magic:cast choose:1 wait"])
def test_all_of_it_sleeps_and_wakes_unchanged(plain, magic, moves):
    content = magic()
    game = enchanted(content, moves)
    asleep = under(plain, under(plain, game))
    report = asleep.report()
    assert (report["prompt"], report["actions"], report["options"], report["marks"]) == (None, [], {}, [])
    assert asleep.scene().equipment["magic:ring"] and asleep.sheet()
    assert under(content, asleep).report() == game.report()

    assert is_refused(asleep, "do:magic:cast")
    assert play(asleep, "wait right wait")["errors"] == []
    woken = under(content, asleep)
    report = woken.report()
    assert (report["options"], report["badges"]) == ({"magic:power": 3}, ["magic:mage"])
    assert (report["player"]["stats"]["magic:mana"], report["area"]["entities"][0]["side"]) == (3, "player")
    log = play(woken, "choose:1 wait wait")["log"]
    assert (log.count("fire"), log.count("smash")) == (1, 1)
    assert is_refused(woken, "do:magic:cast")


def test_a_game_restarts_without_the_mod(plain, magic):
    asleep = under(plain, enchanted(magic(), "do:magic:cast"))
    assert play(asleep, "restart")["digest"] == Game.new(plain, "demo:game").digest()


def test_a_reload_keeps_it_all(magic):
    game = enchanted(magic(), "do:magic:cast")
    before = game.digest()
    game.reload(magic(("mana = 2", "mana = 7")))
    assert (game.digest(), game.report()["player"]["stats"]["magic:mana"]) == (before, 8)
    assert play(game, "choose:1")["log"] == ["fire"]


def test_an_option_that_joins_is_fixed_at_its_default(plain, magic):
    joined = under(magic(), Game.new(plain, "demo:game"))
    assert joined.report()["options"] == {"magic:power": 1}
    assert under(magic(("default = 1", "default = 2")), joined).report()["options"] == {"magic:power": 1}


def test_a_value_that_is_no_longer_allowed_is_reset_and_told(magic):
    game = enchanted(magic(), "wait")
    game = under(magic(("max = 3", "max = 2")), game)
    assert game.report()["options"] == {"magic:power": 1}
    assert "can no longer be 3" in game.notices[0].render()


def test_aliases(magic):
    game = enchanted(magic(), "do:magic:cast")
    names = {"action": "cast", "option": "power", "slot": "ring"}
    changes = [(f'"{name}"', f'"new_{name}"') for name in names.values()]
    for kind, name in {**names, "badge": "mage"}.items():
        changes += [(f"[{kind}.{name}]", f'[{kind}.new_{name}]\naliases = ["{name}"]')]
    game = under(magic(*changes), game)
    report = play(game, "choose:1")
    assert (report["options"], report["badges"]) == ({"magic:new_power": 3}, ["magic:new_mage"])
    assert (report["log"], report["actions"], game.notices) == (["fire"], [], [])
    assert report["player"]["equipment"]["magic:new_ring"]["type"] == "magic:band"


def test_names_that_a_script_has_kept_do_nothing_while_their_mod_is_away(plain, magic):
    game = enchanted(magic(), "wait")
    names = ", ".join(
        f"'magic:{name}'" for name in ("star-dust", "zap", "bag", "mana", "ring", "mage", "spell")
    )
    lua(game, f"game.state.names = {{ {names} }}")
    asleep = under(plain, game)
    source = """local sprite, sound, loot, stat, slot, badge, entry = table.unpack(game.state.names)
        game.effect("sprite", { x = 0, y = 0, sprite = sprite })
        game.sound(sound)
        assert(#game.roll(loot) == 0 and game.player:stat(stat) == 0 and not game.player:equipped(slot))
        assert(not game.hasBadge(badge) and game.def("entry", entry).asleep)
        game.player:ask("?", { { text = "A", sprite = sprite } })"""
    assert [event.name for event in asleep.run_snippet("demo", source)] == ["asked"]
    assert "there is no sound" in asleep.run_snippet("demo", "game.sound('magic:other')")[0].problem.message


OTHERS = {
    "apart": ("[item.x]\n[badge.x]", "", True),
    "a script": ("", 'script = "s.lua"', False),
    "an action": ("[action.x]", 'actions = ["x"]', False),
    "a patch": ('[patch.entity."core:hero"]\nhp = 3', "", False),
    "an entry": ("[entry.x]", '[depends]\ndemo = "*"', False),
}


@pytest.mark.parametrize(("toml", "manifest", "is_kept"), OTHERS.values(), ids=OTHERS)
def test_a_recording_outlives_changes_to_a_mod_that_cannot_affect_it(
    tmp_path, plain, toml, manifest, is_kept
):
    def with_other(toml, manifest, version):
        files = {"c.toml": toml, "s.lua": "return {}"}
        return load_mods(tmp_path / "demo", write_mod(tmp_path, files, "other", manifest, version))

    first, second = (with_other(toml, manifest, version) for version in ("1.0.0", "1.1.0"))
    emptied = with_other("", "", "2.0.0")
    for before, after in ((first, second), (first, plain), (plain, first), (first, emptied)):
        game = Game.new(before, "demo:game", badges=list(before.catalog.badge))
        play(game, "right right")
        loaded = under(after, game)
        assert loaded.moves == ["right", "right"] * is_kept
        assert Replay.of(loaded).run() is None


def test_a_format_1_save_keeps_its_recording_when_another_game_is_updated(tmp_path, plain):
    def with_other(version):
        return load_mods(tmp_path / "demo", write_mod(tmp_path, {}, "other", version=version))

    game = Game.new(with_other("1.0.0"), "demo:game")
    game.act("right")
    save = json.loads(game.capture().render()) | {"format": 1}
    del save["bystanders"]
    assert Game.from_bytes(with_other("2.0.0"), json.dumps(save).encode()).moves == ["right"]
    assert Game.from_bytes(plain, json.dumps(save).encode()).moves == []
