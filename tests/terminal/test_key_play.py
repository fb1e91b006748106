import pytest
from rich.cells import cell_len
from tests.support import board
from tests.terminal.driving import play_of, press

from tilewright.profile.records import Records


def test_steps_undo_and_the_legend(tmp_path):
    game = board(tmp_path, "@...#")
    frames = press(play_of(game), "right D . z")
    assert game.moves == ["right", "right"]
    assert ". . @ . #" in frames[-1] and "# Wall" in frames[-1]


def test_aiming_reaches_every_target(tmp_path):
    game = board(
        tmp_path,
        "r.@.r\n.....\n..r..",
        '[item.sling]\ndamage = 1\nrange = 2\n[enemy.rat]\nhp = 1\nai = "still"\ndescription = "It bites."',
        'r = { tile = "core:floor", entity = "rat" }',
        'inventory = ["sling"]',
    )
    frames = press(play_of(game), "f escape f down f f right enter f f f")
    assert game.moves == ["use@2,2", "use@4,0", "use@0,0"]
    assert "It bites." in frames[1]
    assert "Nothing is in reach." in frames[-1]


def test_the_inventory_and_a_container(tmp_path):
    game = board(
        tmp_path,
        "@C",
        '[item.cap]\nslot = "helmet"\n[tile.chest]\nwalkable = false\ncontainer = true',
        'C = { tile = "chest", item = "cap" }',
    )
    frames = press(play_of(game), "right escape f enter i m 3 i e i up up up enter 1 g")
    assert game.moves[1:] == [
        "take:1@1,0",
        "swap:1:3",
        "select:3",
        "use",
        "unequip:helmet",
        "select:1",
        "drop",
    ]
    assert any("Helmet: c Cap" in frame for frame in frames)


def test_numbers_answer_a_prompt(tmp_path):
    script = """return {
        onWalkedOn = function(tile) tile:ask("Which way?", { "Up", "Down" }) end,
        onChoice = function(_, n) game.win("Way " .. n) end }"""
    game = board(tmp_path, "@x", '[tile.x]\nscript = "x.lua"', 'x = "x"', scripts={"x.lua": script})
    play = play_of(game)
    frames = press(play, "right 2 n")
    assert "2. Down" in frames[1]
    assert "You won! Way 2" in frames[2]
    assert (play.session.game.turn, play.session.game.status) == (0, "playing")


def test_a_held_key_does_not_walk_into_certain_death(tmp_path):
    scripts = {"x.lua": "return { onWalkedOn = function() game.lose() end }"}
    game = board(tmp_path, "@.x", '[tile.x]\nscript = "x.lua"', 'x = "x"', "confirm_death = true", scripts)
    press(play_of(game), "d d d d d")
    assert game.status == "playing"
    press(play_of(game), "d y")
    assert game.status == "lost"


def test_real_time_runs_from_the_first_move_until_a_pause(tmp_path):
    game = board(tmp_path, "@..", scenario="tick_ms = 1")
    press(play_of(game), "~")
    assert game.turn == 0
    press(play_of(game), "d ~ ~ ~ ~")
    assert game.moves[:3] == ["right", "wait", "wait"]


def test_saving_asks_before_it_replaces_another_game(tmp_path, home):
    play = play_of(board(tmp_path, "@..."))
    press(play, "d S a enter")
    saved = (home / "saves" / "a.json").read_bytes()
    press(play, "d S b enter S a enter n")
    assert (home / "saves" / "a.json").read_bytes() == saved
    press(play, ": " + " ".join("load") + " enter")
    assert "no save" in play.messages[0]


@pytest.mark.parametrize("size", [(80, 24), (30, 12), (3, 2)])
def test_every_screen_fits_any_terminal_and_language(tmp_path, size):
    rows = ["." * 60] * 40
    rows[30] = "." * 50 + "@狼" + "." * 8
    locale = f'"Health" = "{"Gesundheitszustand" * 6}"'
    game = board(
        tmp_path,
        "\n".join(rows),
        '[tile.wolf]\nglyph = "狼"',
        '"狼" = "wolf"',
        scripts={"locale/xx.toml": locale},
    )
    frames = press(play_of(game, "xx"), "x tab left escape i escape m escape ? down escape l L r", size)
    for frame in frames:
        assert len(frame.split("\n")) == size[1]
        assert max(map(cell_len, frame.split("\n"))) <= size[0]
    assert size[0] < 80 or ("@ 狼" in frames[0] and "Gesundheit" in frames[0])


def test_dev_reloads_edits_and_keeps_the_last_good_content(tmp_path):
    game = board(tmp_path, "@.x", legend='x = "x"', scripts={"x.toml": '[tile.x]\nglyph = "1"'})
    play = play_of(game, dev=True)
    play.session.act("right")
    (tmp_path / "demo" / "x.toml").write_text("[tile.x", encoding="utf-8")
    assert play.catch_up()
    assert "x.toml:1:" in play.messages[0]
    (tmp_path / "demo" / "x.toml").write_text('[tile.x]\nglyph = "2" # changed', encoding="utf-8")
    assert play.catch_up() and not play.catch_up()
    assert (play.session.scene.squares[0][2].look.glyph, play.session.scene.player.x) == ("2", 1)
    play.run_lua("game.player:damage(3)")
    assert play.session.scene.player.hp == 7
    assert play.session.keeper.secure() is None


def test_the_players_bindings_hold_on_a_terminal(tmp_path):
    game = board(tmp_path, "@...")
    play = play_of(game, keys={"right": ["L", "#25"], "undo": ["COMMA"]})
    play.settings.key_labels = {"#25": "Ц"}
    frames = press(play, "l d right ц l , z")
    assert game.moves == ["right", "right"]
    assert ", undo" in frames[0]


def test_scores_and_the_journal_are_kept(tmp_path):
    game = board(
        tmp_path,
        "@xr",
        '[tile.x]\nscript = "x.lua"\n[enemy.rat]\nai = "still"\ndescription = "It bites."',
        'x = "x"\nr = { tile = "core:floor", entity = "rat" }',
        scripts={"x.lua": "return { onWalkedOn = function() game.win() end }"},
    )
    frames = press(play_of(game), "d j")
    records = Records.load()
    assert (records.best("demo:game").score, records.met["entity"]) == (1, ["demo:rat"])
    assert "A new best!" in frames[1] and "Rat: It bites." in frames[2]


def test_the_map_and_a_pack_that_is_only_to_be_seen_open(tmp_path):
    toml = '[item.star]\ndescription = "It shines."'
    game = board(tmp_path, "@.", toml, scenario='inventory = ["star"]\nforbid = ["use", "select"]')
    frames = press(play_of(game), "i escape m")
    assert "i inventory" in frames[0] and "It shines." in frames[1] and "[@ 1]" in frames[3]
