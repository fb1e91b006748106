"""Retries, pars, the level select and the next game, in both front ends."""

import pytest
from tests.support import ROOT, board, load_mods
from tests.terminal.driving import play_of, press
from tests.window.driving import Player

from tilewright import Game
from tilewright.profile.records import Records
from tilewright.search import solver
from tilewright.session import par
from tilewright.session.choices import OptionSet


@pytest.fixture(scope="module")
def content():
    return load_mods(ROOT / "content" / "david", ROOT / "content" / "grinch")


def at(content, level):
    seed = content.catalog.test[f"david:par_{level}"].seed
    return Game.new(content, "david:trail", seed, options={"david:start": level})


def best_way(content, level):
    return content.catalog.test[f"david:par_{level}"].moves.split()


def shown(session):
    return {entry.label.render(): entry.value for entry in (*session.scene.hud, *session.scene.summary)}


def test_the_restart_key_retries_however_often_it_is_pressed(content):
    player = Player.of(game := at(content, "ravine"))
    start = player.place
    player.keys("RIGHT RIGHT R")
    assert (player.place, game.moves[-1], shown(player.play.session)["Deaths"]) == (
        start,
        "do:david:retry",
        0,
    )
    player.keys("R R R")
    assert (player.screen, game.turn) == ("RestartQuestion", 3)
    player.click("Restart")
    assert game.turn == 0


def test_the_help_lists_the_restart_key_once_as_the_retry(content):
    player = Player.of(at(content, "ravine"))
    player.keys("F1")
    assert player.text.split().count("R") == 1 and "R Retry the level" in player.text
    player = Player.of(Game.new(content, "grinch:classic"))
    player.keys("F1")
    assert "R Restart" in player.text


def test_the_terminal_retries_too(content):
    frames = press(play_of(game := at(content, "ravine")), "right r r escape")
    assert game.moves == ["right", "do:david:retry"]
    assert "[r] Retry the level" in frames[0]
    assert "Moves 1" in frames[1] and "Moves 0" in frames[2]
    assert "Restart the whole game?" in frames[3]


def test_moves_are_counted_by_the_try_through_undo_and_a_save(content, tmp_path):
    session = Player.of(game := at(content, "ravine")).play.session
    counts = []
    for move in ["right", "right", "do:david:retry", "wait", "undo", "undo", "up", "left", "wait"]:
        session.act(move)
        counts.append(shown(session)["Moves"])
    assert counts == [1, 2, 0, 1, 0, 2, 0, 1, 2]
    game.save(path := tmp_path / "save.json")
    assert shown(Player.of(Game.load(content, path)).play.session)["Moves"] == 2
    assert Records.load().levels == {}


def test_a_best_is_kept_and_par_earns_a_star(content):
    way, bests = best_way(content, "islands"), []
    for waits in (2, 0, 1):
        play = play_of(at(content, "islands"))
        play.session.act(*["wait"] * waits, *way)
        play.session.act("undo")
        bests.append((Records.load().levels["david:islands"], any("A star!" in one for one in play.messages)))
    assert bests == [(len(way) + 2, False), (len(way), True), (len(way), False)]
    assert f"★ Par {len(way)}, best {len(way)}" in shown(play.session)


def test_two_running_copies_keep_each_others_bests():
    one, other = Records.load(), Records.load()
    one.finish_level("a:x", 5)
    other.finish_level("a:x", 7)
    other.finish_level("a:y", 9)
    assert Records.load().levels == {"a:x": 5, "a:y": 9}


def test_a_game_already_at_a_level_unlocks_those_before_it_quietly(content):
    game = Game.new(content, "david:trail", start="david:islands")
    game.act("wait")
    game.play.world.badges = frozenset()
    play = play_of(game)
    choices = OptionSet(content.catalog, Records.load(), "david:trail", {})
    opened = choices.open_choices(content.catalog.option["david:start"])
    assert (len(opened), opened[-1]) == (11, "islands")
    assert not any("Badge" in message for message in play.messages)
    assert "Moves" not in shown(play.session)


def test_the_level_select_shows_stars_and_starts_there(content):
    play_of(at(content, "pasture")).session.act(*best_way(content, "pasture"))
    player = Player(content)
    player.app.go("games")
    player.wait(0.5)
    player.click(("game", "david:trail"))
    assert "The High Pasture" in player.text
    player.click(("option", "david:start"))
    assert "★ 1 of 18" in player.text and "★ Par 16, best 16" in player.text
    player.keys("3")
    player.click("Play")
    assert player.play.session.scene.area.name == "The Orchard"


def test_the_par_comes_in_a_pause_and_is_the_solvers_from_the_start(content):
    way = solver.solve(Game.new(content, "grinch:classic", 3)).moves
    player = Player.of(game := Game.new(content, "grinch:classic", 3))
    session = player.play.session
    session.act(*way[:5])
    digest = game.digest()
    assert session.seek_par(60) > 0 and "Solver's par" not in shown(session)
    player.wait(0.3)
    session.seek_par(60)
    assert (shown(session)["Solver's par"], game.digest()) == (len(way), digest)


def test_a_win_is_measured_and_leads_on(content):
    way = solver.solve(Game.new(content, "grinch:classic")).moves
    player = Player.of(Game.new(content, "grinch:classic"))
    player.play.session.act(*way)
    player.wait(2)
    assert "Level with par" in player.text
    player.keys("ENTER")
    assert player.play.session.game.scenario == "grinch:ice"
    play = play_of(Game.new(content, "grinch:classic"))
    press(play, "enter")
    play.session.act(*way)
    assert play.session.game.status == "won"
    press(play, "enter")
    assert play.session.game.scenario == "grinch:ice"


def test_a_game_with_no_win_or_too_long_a_search_has_no_par(content, tmp_path, monkeypatch):
    hopeless = par.SolverPar(board(tmp_path, "@.", scenario="solver_par = true"))
    hopeless.seek()
    monkeypatch.setattr(par, "MOST_POSITIONS", 10)
    too_long = par.SolverPar(Game.new(content, "grinch:classic"))
    too_long.seek()
    assert (hopeless.hud(), too_long.hud()) == ([], [])
