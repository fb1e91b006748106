"""Saves outlast missing, added, renamed and updated mods."""

import pytest
from tests.saves.sampler import SAMPLER
from tests.support import board, load_mods, play, write_mod

from tilewright import Game, SaveError
from tilewright.search.replay import Replay

HOST = """
    [item.bomb]
    shape = "lob"
    range = 4
    blast = 3
    damage = 2
    inflicts = { burning = 2 }

    [status.burning]

    [tile.slot_machine]
    walkable = false
    script = "machine.lua"

    [area.room]
    map = '''
    #M#####
    #@....#
    #.....#
    #######
    '''
    [area.room.legend]
    "#" = "core:wall"
    "." = "core:floor"
    "@" = { tile = "core:floor", player = true }
    M = "slot_machine"

    [scenario.game]
    start = "room"
    inventory = ["bomb"]
    undo = true
"""
EXTRA = {
    "content.toml": """
        [tile.statue]
        walkable = false
        state = { age = 1, moss = true }
        [tile.rug]
        [item.gem]
        stack = 9
        [item.crown]
        slot = "helmet"
        bonus = { max_hp = 5 }
        [status.hexed]
        damage = 1
        [enemy.imp]
        hp = 3
    """,
    "main.lua": """
        return {
          onStart = function()
            local area, player = game.area, game.player
            game.state.starts = (game.state.starts or 0) + 1
            area:setTile(1, 2, "statue")
            area:tileAt(1, 2).state.moss = nil
            area:setTile(2, 1, "rug")
            area:dropItem("gem", 2, 1, 4)
            player:give("gem", 2)
            player:give("crown")
            player:stateOf("extra").luck = 3
            player:addStatus("hexed", 3)
            area:spawn("imp", 5, 1):addStatus("hexed", 2)
            player:after(3, "bell")
          end,
          onTimer = function() game.say("Dong.") end,
          onChoice = function(_, n) game.say("Chosen.") end,
        }
    """,
}


@pytest.fixture(scope="module")
def mods(tmp_path_factory):
    """Content without and with the mod `extra`."""
    folder = tmp_path_factory.mktemp("mods")
    machine = "return { onInteraction = function() return true end }"
    host = write_mod(folder, {"content.toml": HOST, "machine.lua": machine}, "host")
    return load_mods(host), load_mods(host, write_mod(folder, EXTRA, "extra", 'script = "main.lua"'))


def reopened(game, content, path):
    game.save(path)
    return Game.load(content, path)


def notices(game):
    return [notice.render() for notice in game.notices]


def value_of(game, source, mod="demo"):
    """Of a Lua expression, as text."""
    return game.run_snippet(mod, source)[-1].text.render()


def test_a_missing_mod_sleeps_through_further_saves_and_wakes_unchanged(mods, path):
    without, both = mods
    game = Game.new(both, "host:game")
    play(game, "select:3 use")
    game.run_snippet("extra", "game.player:ask('Well?', { 'Yes' })")
    asleep = reopened(reopened(game, without, path), without, path)
    assert notices(asleep) == ["The mod extra 1.0.0 is missing. What it added sleeps until it returns."]
    assert asleep.report()["prompt"] is None
    assert asleep.scene().entities[0].look.name == "Imp (asleep)"
    assert "extra:gem" not in without.catalog.item
    awake = reopened(asleep, both, path)
    assert (awake.report(), notices(awake)) == (game.report(), ["The mod extra is back."])
    assert play(awake, "choose:1")["log"][-1] == "Chosen."


def test_what_sleeps_is_not_harmed_ticked_merged_or_used_up(mods, path):
    without, both = mods
    asleep = reopened(Game.new(both, "host:game"), without, path)
    report = play(asleep, "down select:2 up select:1 use@5,1 right wait wait")
    assert (report["turn"], report["errors"], report["log"]) == (5, [], [])
    assert (report["player"]["x"], report["player"]["y"], report["player"]["hp"]) == (2, 1, 10)
    assert report["player"]["statuses"] == {"extra:hexed": 3}
    assert [item["count"] for item in report["player"]["inventory"] if item] == [1, 2, 1, 4]
    assert report["area"]["entities"] == [
        {"type": "extra:imp", "x": 5, "y": 1, "hp": 3, "side": None, "size": [1, 1], "solid": True}
    ]
    assert asleep.play.world.area.entities[0].statuses == {"extra:hexed": 2}
    awake = reopened(asleep, both, path)
    report = play(awake, "wait")
    assert (report["log"], report["player"]["hp"], report["area"]["entities"][0]["x"]) == (["Dong."], 9, 4)
    assert (value_of(awake, "game.state.starts", "extra"), awake.play.world.area.tile_at(1, 2).state) == (
        "1",
        {"age": 1},
    )


def test_a_mod_joins_a_game_in_progress_once(mods, path):
    without, both = mods
    game = Game.new(without, "host:game")
    play(game, "wait")
    joined = reopened(game, both, path)
    assert (notices(joined), joined.moves) == (["The mod extra joins this game."], [])
    again = reopened(joined, both, path)
    assert (again.digest(), again.notices, value_of(again, "game.state.starts", "extra")) == (
        joined.digest(),
        [],
        "1",
    )


def test_only_the_scenarios_own_mod_is_required(mods, game, path):
    with pytest.raises(SaveError, match=r"game.json: this game of sampler:game needs the mod 'sampler'"):
        reopened(game, mods[0], path)


def test_a_mod_that_left_nothing_behind_is_mentioned_once(mods, tmp_path, path):
    content = load_mods(mods[0].catalog.mods["host"].root, write_mod(tmp_path, {}, "idle"))
    game = reopened(Game.new(content, "host:game"), mods[0], path)
    assert notices(game) == ["The mod idle 1.0.0 is missing. The game goes on without it."]
    assert reopened(game, mods[0], path).notices == []


def test_a_player_whose_definition_is_missing_can_still_be_hurt(tmp_path, path):
    game = board(tmp_path / "a", "@", toml="[entity.elf]\nhp = 7\nslots = 2", scenario='player = "elf"')
    game = reopened(game, board(tmp_path / "b", "@").content, path)
    game.run_snippet("demo", "game.player:damage(2)")
    assert (game.report()["player"]["hp"], game.report()["player"]["inventory"]) == (5, [None, None])


def sampler_with(folder, *replacements):
    files = dict(SAMPLER)
    for old, new in replacements:
        files = {name: text.replace(old, new) for name, text in files.items()}
    return load_mods(write_mod(folder, files, "sampler"))


def test_aliases_rename_every_kind_of_definition(game, tmp_path, path):
    kinds = {"tile": "chest", "item": "coin", "status": "dizzy", "loot": "hoard", "enemy": "ogre"}
    kinds |= {"biome": "meadow", "grid": "land", "area": "far", "scenario": "game"}
    changes = [(f'"{name}"', f'"{name}2"') for name in kinds.values()]
    changes += [
        (f"[{kind}.{name}]", f'[{kind}.{name}2]\naliases = ["{name}"]') for kind, name in kinds.items()
    ]
    renamed = reopened(game, sampler_with(tmp_path, *changes), path)
    assert renamed.notices == []
    world = renamed.capture().world.text().decode()
    expected = game.capture().world.text().decode()
    for name in kinds.values():
        expected = expected.replace(f'sampler:{name}"', f'sampler:{name}2"')
    assert world == expected != game.capture().world.text().decode()


def test_a_renamed_area_keeps_its_one_copy(tmp_path, path):
    def version(folder, name, more=""):
        cellar = f'[area.{name}]\n{more}\nmap = "@."\n[area.{name}.legend]\n"." = "core:floor"\n'
        cellar += '"@" = { tile = "core:floor", player = true }'
        return board(folder, "@>", cellar, f'">" = {{ tile = "core:floor", link = {{ area = "{name}" }} }}')

    game = version(tmp_path / "a", "cellar")
    play(game, "right right left left")
    game = reopened(game, version(tmp_path / "b", "vault", 'aliases = ["cellar"]').content, path)
    assert play(game, "right")["area"]["grid"] == "demo:vault"
    assert len(game.play.world.areas) == 2


def test_nothing_is_generated_from_missing_areas_biomes_and_grids(game, sampler, tmp_path, path):
    game.run_snippet("sampler", "game.area.state.bells = nil")
    bare = board(tmp_path, "@")
    folder = (tmp_path / "demo").rename(tmp_path / "sampler")
    manifest = folder / "mod.toml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace("demo", "sampler"), encoding="utf-8")
    asleep = reopened(game, load_mods(folder), path)
    assert notices(asleep)[0].startswith("No loaded mod defines sampler:")
    report = play(asleep, "choose:1 right right right right right left up")
    assert (report["errors"], report["area"]["type"], report["log"][-1]) == (
        [],
        "sampler:home",
        "It leads nowhere.",
    )
    assert asleep.scene().area.id == bare.scene().area.id
    awake = reopened(asleep, sampler, path)
    assert awake.play.world.area.state == {}
    assert play(awake, "up")["area"]["grid"] == "cave-1"


def test_new_defaults_reach_old_instances_and_deleted_keys_stay_deleted(tmp_path, path):
    def version(folder, state, plain):
        toml = f"[entity.cat]\nstate = {state}\n[tile.mat]\nstate = {plain}"
        return board(folder, "@c", toml, 'c = { tile = "mat", entity = "cat" }')

    game = version(tmp_path / "a", "{ lives = 9, fed = true, toys = ['ball'], coat = { long = true } }", "{}")
    game.run_snippet("demo", "local s = game.area:entityAt(1, 0).state; s.fed = nil; s.lives = 8; s.age = 3")
    newer = "{ lives = 7, fed = true, age = 0, purrs = 1, toys = ['ball', 'yarn'], "
    newer += "coat = { long = true, wet = false } }"
    area = reopened(game, version(tmp_path / "b", newer, "{ worn = 2 }").content, path).play.world.area
    coat = {"long": True, "wet": False}
    assert area.entities[0].state == {"lives": 8, "age": 3, "purrs": 1, "toys": {1: "ball"}, "coat": coat}
    assert area.tile_at(1, 0).state == {"worn": 2}


def test_changed_slots_health_and_equipment_lose_nothing(tmp_path, path):
    def version(folder, slots, hat, pot, urn):
        toml = f"[entity.me]\nhp = 5\nslots = {slots}\n[item.hat]\n{hat}\n[item.rock]\n"
        toml += f"[entity.pot]\n{pot}\n[entity.urn]\n{urn}"
        legend = 'p = { tile = "core:floor", entity = "pot" }\nu = { tile = "core:floor", entity = "urn" }'
        return board(folder, "@pu", toml, legend, 'player = "me"\ninventory = ["hat", "rock", "rock"]')

    game = version(tmp_path / "a", 4, 'slot = "helmet"', "hp = 2", "")
    game.run_snippet("demo", "game.player:give('rock')")
    play(game, "use select:4")
    changed = reopened(game, version(tmp_path / "b", 3, 'slot = "armour"', "", "hp = 6").content, path)
    report = changed.report()
    assert [item["type"] for item in report["player"]["inventory"]] == ["demo:rock"] * 3
    assert report["area"]["items"] == [{"type": "demo:hat", "x": 0, "y": 0, "count": 1}]
    assert [entity["hp"] for entity in report["area"]["entities"]] == [None, 6]
    assert (report["player"]["selected"], any(report["player"]["equipment"].values())) == (1, False)
    assert notices(changed) == ["Some of what you carried no longer fits, and lies at your feet."]
    assert len(reopened(changed, game.content, path).report()["player"]["inventory"]) == 4


def bank(folder, version, migration="game.state.gold = game.state.gold * 10 + #areas; game.say(old)"):
    script = f"""return {{
      onStart = function() game.state.gold = 4 end,
      onMigrate = function(old, areas)
        {migration}
      end,
    }}"""
    board(folder, "@.")
    return load_mods(
        folder / "demo", write_mod(folder, {"main.lua": script}, "bank", 'script = "main.lua"', version)
    )


def test_a_migration_runs_once_even_across_an_absence_and_a_downgrade(tmp_path, path):
    first, second = bank(tmp_path / "a", "1.9"), bank(tmp_path / "b", "1.10")
    game = reopened(Game.new(first, "demo:game"), load_mods(tmp_path / "a" / "demo"), path)
    game = reopened(game, second, path)
    assert (notices(game), game.report()["log"]) == (["The mod bank was updated from 1.9 to 1.10."], ["1.9"])
    game = reopened(game, first, path)
    assert "only the older 1.9 is loaded" in notices(game)[0]
    game = reopened(reopened(game, second, path), second, path)
    play(game, "right")
    assert Replay.of(game).run() is None
    assert value_of(game, "game.state.gold", "bank") == "41"


def test_a_finished_game_is_migrated_too(tmp_path, path):
    game = Game.new(bank(tmp_path / "a", "1"), "demo:game")
    game.run_snippet("demo", "game.win()")
    game = reopened(game, bank(tmp_path / "b", "2"), path)
    assert (game.status, game.play.world.mod_states["bank"]) == ("won", {"gold": 41})


def test_a_failing_migration_refuses_the_load_or_reload_and_changes_nothing(tmp_path, path):
    game = Game.new(bank(tmp_path / "a", "1"), "demo:game")
    broken = bank(tmp_path / "b", "2", "game.state.gold = 0; error('no luck')")
    digest = play(game, "right")["digest"]
    game.save(path)
    before = path.read_bytes()
    for attempt in (lambda: Game.load(broken, path), lambda: game.reload(broken)):
        with pytest.raises(
            SaveError, match=r"could not update this game from 1 to 2(.|\n)*main.lua:4: .*no luck"
        ):
            attempt()
    assert (path.read_bytes(), game.digest(), game.moves) == (before, digest, ["right"])


def test_a_game_names_the_mods_that_joined_and_loads_as_it_was_without_them(tmp_path, path):
    host = write_mod(tmp_path, {"content.toml": HOST, "machine.lua": "return {}"}, "host")
    game = Game.new(load_mods(host), "host:game")
    play(game, "right")
    game.save(path)
    needs = {"extra": "", "addon": 'depends = { extra = ">=1" }', "top": 'depends = { addon = ">=1" }'}
    needs["friend"] = 'optional = { extra = ">=1" }'
    content = load_mods(host, *(write_mod(tmp_path, {}, id, manifest) for id, manifest in needs.items()))
    joined = Game.load(content, path).joined_mods
    assert sorted(joined) == sorted(needs)
    assert sorted(content.without(["extra"]).catalog.mods) == ["core", "friend", "host"]
    again = Game.load(content.without(joined), path)
    assert (again.joined_mods, again.notices, again.moves) == ([], [], ["right"])


def test_a_mod_that_the_games_own_now_requires_is_not_one_to_leave_out(tmp_path, path):
    Game.new(
        load_mods(write_mod(tmp_path, {"content.toml": HOST, "machine.lua": "return {}"}, "host")),
        "host:game",
    ).save(path)
    host = write_mod(tmp_path, {}, "host", 'depends = { library = ">=1" }')
    assert Game.load(load_mods(host, write_mod(tmp_path, {}, "library")), path).joined_mods == []
