import pytest
from rich.cells import cell_len
from tests.terminal.driving import play_of, press, screen_of

from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.terminal.menus import question
from tilewright.terminal.menus.new_game import choose_game
from tilewright.terminal.words import Words


@pytest.fixture
def clock(monkeypatch):
    """Stands still until a test moves it."""
    now = [0.0]
    monkeypatch.setattr(question, "monotonic", lambda: now[0])
    return now


def test_actions_show_only_keys_that_work(game):
    play = play_of(game)
    frames = press(play, "? down", (120, 60))
    for part in ("[b] Blink", "Quaff :do:demo:quaff", "[c] Craft", "Pray :do:demo:pray", "[é] Ask"):
        assert part in frames[0]
    keys = {line[23:].strip(): line[:23].split() for line in frames[1].split("Moves")[0].splitlines()}
    assert (keys["Character"], keys["Leave the game"], keys["Blink"]) == (["F8"], ["q"], ["b"])
    assert "Quaff" not in keys


def test_the_terminals_own_key_wins_and_a_rebound_action_has_its_new_one(game):
    play = play_of(game)
    play.run(screen_of(play.words, play.settings, "q")[0])
    assert play.is_over and game.moves == []
    frames = press(play_of(game, keys={"do:demo:quaff": ["K"]}), "k")
    assert "[k] Quaff" in frames[0] and game.moves == ["do:demo:quaff"]


def test_an_action_is_aimed_and_then_cools_down(game):
    frames = press(play_of(game), "b escape b down b b")
    assert game.moves == ["do:demo:blink@2,1"]
    assert "2,0  Blink." in frames[1]
    assert "Blink (ready in 2)" in frames[-1] and "Blink will be ready" in frames[-1]


def test_the_menu_has_every_action(game):
    frames = press(play_of(game), "v 2 v enter enter v enter escape", (120, 24))
    assert game.moves == ["do:demo:quaff", "do:demo:blink@2,0"]
    assert "[b] Blink (Cooldown 2): Jump a little way.  do:demo:blink@X,Y" in frames[1]
    assert "ready in 2 turns" in frames[-2]


@pytest.mark.parametrize(
    ("keys", "row"),
    [("up", 1000), ("end up", 999), ("7 4 2", 742), ("1 0 0 0", 1000), ("9 9 9 5", 5), ("pagedown", 11)],
)
def test_any_row_of_a_long_menu_is_reached(game, keys, row):
    frames = press(play_of(game), f"c {keys} enter")
    assert game.moves == ["do:demo:craft", f"choose:{row}"]
    assert f">{row:4}. Thing {row}  costs {row}" in frames[-2] and f"{row}/1000" in frames[-2]


def test_a_disabled_row_is_refused_and_escape_cancels_where_it_may(game):
    frames = press(play_of(game), "c down enter escape é escape")
    assert ">   2. Thing 2 (unavailable)" in frames[3] and "You cannot choose that." in frames[3]
    assert game.moves == ["do:demo:craft", "cancel", "do:demo:ask"]
    assert "1/1000" in frames[1] and "1/2" not in frames[-2]
    assert "Esc cancel" in frames[1] and "Esc cancel" not in frames[-1]


def test_a_question_is_not_answered_unread(game, clock):
    play = play_of(game)
    press(play, "é space . enter")
    for clock[0] in (0.3, 0.6, 0.9):
        press(play, "enter")
    clock[0] = 5
    press(play, "space")
    assert game.moves == ["do:demo:ask"]
    clock[0] = 10
    press(play, "enter")
    assert game.moves == ["do:demo:ask", "choose:1"]


def test_keys_typed_ahead_of_a_question_do_not_answer_it(game, clock):
    play = play_of(game)
    screen, _ = screen_of(play.words, play.settings, "")
    typed = iter(["é", "down", "enter", "q"])
    screen._read_key = lambda _: next(typed)
    play.run(screen)
    assert game.moves == ["do:demo:ask"]


@pytest.mark.parametrize("size", [(80, 24), (30, 12), (3, 2)])
def test_menus_aiming_and_the_sheet_fit_any_terminal(game, size):
    for frame in press(play_of(game), "v end escape f8 escape b escape c end pageup escape j", size):
        assert len(frame.split("\n")) == size[1]
        assert max(map(cell_len, frame.split("\n"))) <= size[0]


def test_a_pipe_lists_actions_and_every_row(piped):
    out = piped("actions\ndo:demo:craft\ncancel\ndo:demo:ask")
    assert "Blink  do:demo:blink@X,Y  Targets: 2,0 2,1" in out and "Quaff (Takes no turn)" in out
    assert "2. Thing 2 (unavailable)  costs 2" in out
    assert "1000. Thing 1000  costs 1000\nAnswer with choose:N, or cancel.\n" in out
    assert out.endswith("2. No\nAnswer with choose:N.\n")


def test_the_sheet_and_sides(piped):
    out = piped("use do:demo:quaff\nlegend\nlook\nsheet", "--option", "demo:calling=witch")
    for part in ("10/10  Tough\n", "Allies: 0,2", "Dog (ally)", "Dog (Ally,", "Rat (Foe,", "Finger: b Band"):
        assert part in out
    sheet = out[out.rindex("Hero\n") :]
    for part in ("Mana 7", "Traits\n  Tough (Armour +1): Hard to hurt.", "Helmet: empty", "Calling Witch"):
        assert part in sheet
    assert "unequip:demo:ring" in sheet


def test_run_prints_what_no_page_can_be_asked_for(command, core_alone, magic_folder):
    out = command("run", "demo:game", "--mod", magic_folder, "--moves", "do:demo:quaff do:demo:blink@2,0")
    for part in (
        "Stats: Mana 5",
        "Options: Foes 2, Calling Guard, Iron Off",
        "Badges: Cured",
        "ready in 2 turns",
    ):
        assert part in out


def test_again_keeps_options_and_scores_are_listed_by_them(piped):
    piped("do:demo:pray")
    out = piped("do:demo:pray\nagain\nsheet\njournal", "--option", "demo:foes=4")
    assert "Foes 4" in out
    scores = out[out.index("Best scores") :].splitlines()
    assert [line[:8] for line in scores[1:4]] == ["  1. Tur", " Foes: 4", "  1. Tur"]


def chosen(content, keys):
    screen, frames = screen_of(Words(content.catalog, "en"), Settings(), keys)
    return choose_game(screen, content, 1), frames


def test_the_menu_locks_and_says_how_to_earn(magic):
    keys = "2 1 down right enter 9 9 9 enter 4 0 enter down enter 2 escape right down right enter 1"
    game, frames = chosen(magic, keys)
    assert game.options == {"demo:foes": 40, "demo:calling": "thief", "demo:iron": False}
    shown = "".join(frames)
    for part in (
        "Sequel  Locked: earn Cured. Quaff the cure.",
        "Witch  Locked",
        "secret badge",
        "It is a whole number from 1 to 500.",
    ):
        assert part in shown


def test_badges_open_the_locks_and_go_into_the_game(magic):
    Records.load().earn(["demo:cured", "demo:devout", "gone:badge"])
    game, _ = chosen(magic, "1 escape 1 down down right down enter 1")
    assert game.options == {"demo:foes": 2, "demo:calling": "witch", "demo:iron": True}
    assert game.badges == {"demo:cured", "demo:devout"}
    assert chosen(magic, "2")[0].scenario == "demo:sequel"


def test_continuing_from_before_a_finished_game_marks_its_score(magic, game):
    press(play_of(game), "d f5 v 4")
    resumed, _ = chosen(magic, "enter")
    assert (resumed.turn, resumed.extras.was_reloaded) == (1, True)
