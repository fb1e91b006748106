"""What keeps a spell, a recipe or an elite from needing a trick."""

import pytest
from tests.support import board, play

from tilewright import ContentError, Game
from tilewright.search.replay import Replay

RAT = 'r = { tile = "core:floor", entity = "rat" }'


def with_action(tmp_path, script, fields="", toml="", map="@..r"):
    toml = f'[action.a]\nscript = "a.lua"\n{fields}\n[enemy.rat]\nhp = 9\narmour = 1\n{toml}'
    return board(tmp_path, map, toml, RAT, 'actions = ["a"]', {"a.lua": script})


def test_a_menu_can_cost_its_turn_on_the_choice(tmp_path):
    script = """return {
        onPerform = function(user) user:ask("Make?", { "Yes", "No" }, { cancel = true }) end,
        onChoice = function(_, n) if n == 1 then game.takeTurn() end end }"""
    game = with_action(tmp_path, script, "free = true")
    assert play(game, "do:demo:a cancel do:demo:a choose:2")["turn"] == 0
    report = play(game, "do:demo:a choose:1")
    assert (report["turn"], report["area"]["entities"][0]["x"]) == (1, 2)
    assert Replay.of(game).run() is None
    report = play(game, "undo")
    assert (report["turn"], report["prompt"]["text"]) == (0, "Make?")


def test_a_free_action_can_take_its_turn_after_all(tmp_path):
    script = "return { onPerform = function(user) if user.x > 0 then game.takeTurn() end end }"
    game = with_action(tmp_path, script, "free = true")
    assert [play(game, moves)["turn"] for moves in ("do:demo:a", "right", "do:demo:a")] == [0, 1, 2]


def test_an_action_knows_its_own_data_and_says_why_not(tmp_path):
    script = """local function cost() return game.def("action", game.action).data.demo.cost end
    return {
        isAvailable = function(user) return user.hp > cost() end,
        getExcuse = function() return "Too weak." end,
        onPerform = function(user) user:damage(cost()) end }"""
    game = with_action(tmp_path, script, "data.demo.cost = 6", map="@")
    report = play(game, "do:demo:a do:demo:a")
    assert (report["player"]["hp"], report["turn"], report["log"][-1]) == (4, 1, "Too weak.")


def test_an_action_can_describe_itself(tmp_path):
    script = """return { getDescription = function(user)
        if user.x > 0 then return "Costs " .. game.def("action", game.action).data.demo.cost end end }"""
    game = with_action(tmp_path, script, 'description = "Plain."\ndata.demo.cost = 6')
    assert game.scene().actions[0].look.description == "Plain."
    play(game, "right")
    assert game.scene().actions[0].look.description == "Costs 6"


def test_an_attack_with_its_own_damage_meets_armour(tmp_path):
    script = "return { onPerform = function(user) user:attack(game.area:entities()[1], 5) end }"
    assert play(with_action(tmp_path, script), "do:demo:a")["area"]["entities"][0]["hp"] == 5


def test_traits_are_there_from_the_start_and_show_on_the_sprite(tmp_path):
    toml = (
        'sprite = "core:hero"\ntraits = ["big"]\n[status.big]\noverlay = "core:star"\nbonus = { max_hp = 3 }'
    )
    game = with_action(tmp_path, "return {}", toml=toml)
    play(game, "wait wait")
    (rat,) = game.scene().entities
    assert (rat.hp, rat.max_hp, rat.statuses[0].turns) == (12, 12, None)
    assert [layer.sprite for layer in rat.look.layers] == ["core:hero", "core:star"]


def test_an_option_can_allow_undo(tmp_path):
    toml = '[option.kind]\ndefault = {}\n[scenario.other]\nstart = "board"\noptions = ["kind"]\nundo = "kind"'
    content = board(tmp_path, "@.", toml.format("false")).content
    for allowed, turn in ((False, 1), (True, 0)):
        game = Game.new(content, "demo:other", options={"demo:kind": allowed})
        assert play(game, "right undo")["turn"] == turn
    with pytest.raises(ContentError, match="must be true or false"):
        board(tmp_path, "@.", toml.format("1\nmin = 1\nmax = 2"))


@pytest.mark.parametrize("turns", [0, 2])
def test_a_script_reads_and_sets_a_cooldown(tmp_path, turns):
    script = f'return {{ onPerform = function() game.setCooldown("a", {turns}) end }}'
    game = with_action(tmp_path, script, "cooldown = 9")
    assert bool(play(game, "do:demo:a")["actions"]) == (turns == 0)
    game.run_snippet("demo", 'return game.cooldown("a")')
    assert game.report()["log"][-1] == str(turns)


@pytest.mark.parametrize("fields", ["", "size = [1, 2]", "solid = false"])
def test_any_two_can_change_places(tmp_path, fields):
    script = "return { onPerform = function(user) user:swap(user) user:swap(game.area:entities()[1]) end }"
    game = with_action(tmp_path, script, "free = true", fields, "@.#r\n....")
    report = play(game, "do:demo:a")
    assert (report["player"]["x"], report["area"]["entities"][0]["x"], report["errors"]) == (3, 0, [])
