"""Which kinds of play write badges back."""

import json

from tests.support import write_mod
from tests.terminal.driving import play_of, press
from tests.window.driving import Player

from tilewright import Game
from tilewright.profile.records import Records
from tilewright.search import previews
from tilewright.window.editor.trial import TrialScreen


def held():
    return Records.load().badges


def test_a_badge_is_told_of_once_and_outlasts_undo(piped):
    out = piped("badges\nwait do:demo:quaff\nundo\ndo:demo:quaff\nundo\nbadges")
    assert out.count("Badge earned: Cured. Quaff the cure.") == 1
    assert "[ ] Cured: Quaff the cure." in out and "[x] Cured" in out
    assert "[ ] A secret badge" in out and "Devout" not in out
    assert held() == ["demo:cured"]


def test_two_running_copies_unite_theirs(magic):
    one, other = (play_of(Game.new(magic, "demo:game")) for _ in range(2))
    press(one, "v 2")
    press(other, "v 4")
    assert held() == ["demo:cured", "demo:devout"]
    press(one, "n")
    assert one.session.game.badges == {"demo:cured", "demo:devout"}


def test_loading_an_old_save_takes_none_away(piped):
    piped("wait\nsave old\ndo:demo:quaff\nload old\nwait")
    assert held() == ["demo:cured"]
    piped("do:demo:pray", "--load", "old")
    assert held() == ["demo:cured", "demo:devout"]


def test_play_starts_with_the_players_badges_and_run_with_none(piped, command, magic_folder):
    piped("do:demo:quaff")
    piped("save new")
    for start, badges in ((["--load", "new"], ["demo:cured"]), (["demo:game"], [])):
        assert json.loads(command("run", *start, "--mod", magic_folder, "--json"))["badges"] == badges


def test_a_save_gives_none_that_it_began_with(piped, command, magic_folder):
    command("run", "demo:game", "--mod", magic_folder, "--badge", "demo:cured", "--save", "lent")
    piped("load lent\nwait\nrestart\ndo:demo:pray")
    assert held() == ["demo:devout"]


def test_a_hint_and_a_preview_give_none(game):
    play = play_of(game)
    assert "Hint: do:demo:pray" in press(play, "h")[-1]
    assert not previews.is_certain_death(game, "do:demo:pray")
    press(play, "right")
    assert (held(), game.badges) == ([], set())


def test_tools_give_none(command, core_alone, magic_folder, tmp_path):
    trial = '[test.cure]\nscenario = "demo:game"\nmoves = "do:demo:pray"\nexpect = { status = "won" }'
    tests = write_mod(tmp_path, {"tests.toml": trial}, "trials", 'depends = { demo = ">=1" }')
    assert "1 passed" in command("test", tests, "--mod", magic_folder)
    mod = ("--mod", magic_folder)
    out = command("run", "demo:game", *mod, "--moves", "do:demo:pray", "--badge", "demo:cured", "--save", "a")
    assert "Badges: Cured, Devout" in out
    assert "do:demo:pray" in command("solve", "demo:game", *mod)
    assert held() == []


def test_the_window_gives_them_but_not_in_a_trial_or_a_replay(magic):
    player, game = Player(magic), Game.new(magic, "demo:sequel")
    player.app.open(TrialScreen(player.app, game, ["do:demo:pray"]))
    player.wait(2)
    assert game.badges == {"demo:devout"}
    player.app.switch_to(player.app.make("title"))
    player.app.go("replay", game)
    player.wait(3)
    assert (player.screen, held()) == ("ReplayScreen", [])
    Player.of(Game.new(magic, "demo:sequel")).play.session.act("do:demo:quaff")
    assert held() == ["demo:cured"]


def test_the_notice_stays_a_while_on_a_terminal(game, monkeypatch):
    play = play_of(game)
    monkeypatch.setattr(type(play), "now", 100.0)
    assert press(play, "v 2 d d")[-1].count("Badge earned: Cured.") == 1
    monkeypatch.setattr(type(play), "now", 105.0)
    assert "Badge earned" not in press(play, "d")[-1]
