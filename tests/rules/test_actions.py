import pytest
from tests.support import board, is_refused, lua, play

from tilewright import Game, UsageError
from tilewright.search.hints import Hint
from tilewright.search.replay import Replay
from tilewright.search.solver import solve

BLINK = """return {
    getTargets = function(user) return { { x = user.x + 2, y = user.y }, { x = 99, y = 0 } } end,
    onPerform = function(user, x, y) user:moveTo(x, y) end,
}"""
SHOUT = "return { onPerform = function(_, x, y) game.say('Hey ' .. tostring(x) .. tostring(y)) end }"


def with_action(folder, script=SHOUT, fields="", map="@....", scenario='actions = ["go"]', toml="", **more):
    toml = f'[action.go]\nscript = "go.lua"\n{fields}\n{toml}'
    return board(folder, map, toml, scenario=scenario, scripts={"go.lua": script}, **more)


def listed(game):
    return [action["type"] for action in game.report()["actions"]]


@pytest.mark.parametrize(("fields", "turn"), [("", 1), ("free = true", 0)])
def test_a_plain_action(tmp_path, fields, turn):
    game = with_action(tmp_path, fields=fields)
    assert game.report()["actions"] == [{"type": "demo:go", "targets": None}]
    assert is_refused(game, "do:demo:go@1,0")
    report = play(game, "DO:Demo:Go")
    assert (report["turn"], report["log"][-1]) == (turn, "Hey nilnil")


def test_an_aimed_action(tmp_path):
    game = with_action(tmp_path, BLINK)
    assert game.report()["actions"] == [{"type": "demo:go", "targets": [[2, 0]]}]
    for move in ("do:demo:go", "do:demo:go@1,0", "do:demo:go@99,0", "do:demo:other", "do:nobody:go"):
        assert is_refused(game, move)
    report = play(game, "do:demo:go@2,0, do:demo:go@4,0")
    assert (report["player"]["x"], report["actions"]) == (4, [])


@pytest.mark.parametrize("move", ["do", "do:go", "do:demo:go@1", "do:demo:go@x,y"])
def test_a_malformed_move_is_wrong_usage(tmp_path, move):
    with pytest.raises(UsageError, match="Unknown move"):
        with_action(tmp_path).act(move)


@pytest.mark.parametrize("fields", ["", "free = true"])
def test_a_cooldown_counts_the_turns_after_its_own(tmp_path, fields):
    game = with_action(tmp_path, fields=f"cooldown = 2\n{fields}")
    game.act("do:demo:go")
    for _ in range(2):
        assert is_refused(game, "do:demo:go") and not listed(game)
        play(game, "select:1 wait")
        game.save(tmp_path / "a.json")
        game = Game.load(game.content, tmp_path / "a.json")
    assert not is_refused(game, "do:demo:go")


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_going_back_clears_a_cooldown(tmp_path, back):
    game = with_action(tmp_path, fields="cooldown = 5")
    before = game.digest()
    assert play(game, f"do:demo:go {back}")["digest"] == before
    assert listed(game) == ["demo:go"]


def test_a_refusal_or_a_failure_starts_no_cooldown(tmp_path):
    script = """return { onPerform = function()
        if game.turn == 0 then game.refuse("No.") else error("x") end
    end }"""
    game = with_action(tmp_path, script, "cooldown = 5")
    assert is_refused(game, "do:demo:go")
    report = play(game, "wait do:demo:go")
    assert (report["turn"], len(report["errors"]), listed(game)) == (1, 1, ["demo:go"])


def test_is_available_is_a_question(tmp_path):
    game = with_action(tmp_path, "return { isAvailable = function(user) return user.x == 1 end }")
    assert is_refused(game, "do:demo:go") and not listed(game)
    game.act("right")
    assert listed(game) == ["demo:go"]
    game = with_action(tmp_path, "return { isAvailable = function() game.state.x = 1 return true end }")
    assert "question" in game.report()["errors"][0]["message"]


def test_where_actions_come_from(tmp_path):
    toml = """
        [action.always]
        [action.held]
        [action.worn]
        [item.wand]
        actions = ["held"]
        [item.hat]
        slot = "helmet"
        actions = ["worn", "always"]
        [status.mad]
        actions = ["go"]
    """
    game = with_action(
        tmp_path, toml=toml, scenario='inventory = ["wand", "hat"]', manifest='actions = ["always"]'
    )
    assert listed(game) == ["demo:always", "demo:held"]
    play(game, "select:2 use")
    lua(game, "game.player:addStatus('mad', 1)")
    assert listed(game) == ["demo:always", "demo:go", "demo:worn"]
    play(game, "select:3 unequip:helmet")
    assert listed(game) == ["demo:always"]
    assert is_refused(game, "do:demo:held")


@pytest.mark.parametrize("fields", ["", "free = true"])
def test_an_action_that_ends_on_a_link_goes_through(tmp_path, fields):
    toml = '[area.cellar]\nmap = "@"\nlegend."@" = { tile = "core:floor", player = true }'
    legend = '">" = { tile = "core:floor", link = { area = "cellar" } }'
    game = with_action(tmp_path, BLINK, fields, "@#>", toml=toml, legend=legend)
    assert play(game, "do:demo:go@2,0")["area"]["type"] == "demo:cellar"


def test_an_action_hears_its_own_menus_and_none_is_possible_meanwhile(tmp_path):
    script = """return {
        onPerform = function(user) user:ask("First?", { { text = "A", id = "a" } }) end,
        onChoice = function(user, n, id)
            game.say(n .. id .. tostring(user.isPlayer))
            if id == "a" then game.area:ask("Second?", { "X", { text = "B", id = "b" } }) end
        end,
    }"""
    game = with_action(tmp_path, script, "free = true")
    assert play(game, "do:demo:go")["actions"] == []
    game.save(tmp_path / "a.json")
    assert is_refused(game, "do:demo:go")
    game = Game.load(game.content, tmp_path / "a.json")
    assert play(game, "choose:1 choose:2")["log"] == ["1atrue", "2btrue"]
    assert game.warnings == []


def test_the_solver_and_hints_wait_out_a_cooldown_and_the_win_replays(tmp_path):
    game = with_action(tmp_path, BLINK, "cooldown = 2", "@#.#*", legend='"*" = "core:goal"')
    moves = solve(game, shortest=True).moves
    assert moves == ("do:demo:go@2,0", "wait", "wait", "do:demo:go@4,0")
    hint = Hint(game)
    assert (hint.advance(4).result, hint.move) == ("won", moves[0])
    play(game, " ".join(moves))
    replay = Replay.of(game)
    assert (replay.run(), replay.game.status) == (None, "won")
