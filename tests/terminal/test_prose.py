"""`play --text --prose`, through its typed and printed lines only."""

import contextlib
import io
import os
import random
import re
import subprocess
import sys

import pytest
from tests.support import ROOT, board, load_mods, write_mod
from tests.terminal.driving import read_until

from tilewright import Game
from tilewright.session.start import games_on_offer
from tilewright.terminal import launch
from tilewright.terminal.prose import dialogue


@pytest.fixture
def converse(monkeypatch):
    """`player` is a generator that is sent each answer and yields the next line. Returns all the answers."""

    def converse(game, player, content=None):
        heard, output = [], io.StringIO()

        def hear():
            heard.append(output.getvalue().strip())
            output.seek(0), output.truncate()
            return heard[-1]

        def lines():
            with contextlib.suppress(StopIteration):
                next(player)
                while True:
                    yield player.send(hear())

        monkeypatch.setattr(dialogue, "typed_lines", lines)
        with contextlib.redirect_stdout(output):
            assert launch.play_prose(content or game.content, game, 1, None, dev=False) == []
        return heard

    return converse


@pytest.fixture
def typed(converse):
    def player(lines):
        yield
        for line in lines.split("; "):  # noqa: UP028, since a list cannot be sent to
            yield line

    return lambda game, lines, content=None: converse(game, player(lines), content)


@pytest.fixture(scope="module")
def small():
    return load_mods(ROOT / "content" / "david", ROOT / "content" / "grinch")


def open_ways(heard):
    return re.findall(r"\d+ ([a-z-]+)", "".join(re.findall(r"Open: .*", heard)))


def decorator():
    """Heads for the nearest errand by any open way, and takes back the moves that lead into a trap."""
    heard, carried, hung, been, trail = (yield), "0", "0", set(), []
    while "You won!" not in heard:
        status = yield "status"
        carried, hung = (int(re.search(rf"{label} (\d)", status)[1]) for label in ("Carrying", "Hung"))
        things = re.findall(r"(\d+)\. (?!The Grinch|Christmas)", (yield "look"))
        route = yield f"route {'tree' if carried == 3 or not things else things[0]}"
        spot = re.search(r"At \S+", status)[0], re.search(r"The Grinch, .*?\.", heard)[0], carried, hung
        ways = sorted(open_ways(heard), key=lambda way: not re.match(rf"\d+ {way}", route))
        trail.append([] if spot in been else ways)
        been.add(spot)
        while not trail[-1]:
            trail.pop()
            yield "undo"
        heard = yield trail[-1].pop(0)


def test_a_grinch_game_is_won_from_the_lines_alone(small, converse):
    heard = converse(game := Game.new(small, "grinch:classic", 11), decorator())
    assert game.status == "won"
    assert "Solver's par 110." in heard[-1] and "Type next for Thin Ice." in heard[-1]


def shepherd():
    heard = yield
    for _ in range(60):
        heard = yield "go sheep"
        if "Snake Pass" in heard:
            return
        if "not safe" in heard or "In the way" in heard:
            yield [*open_ways(heard), "retry"][0] if re.search(r"Danger: [^.]*wait", heard) else "wait"


def test_two_levels_of_david_are_won_from_the_lines_alone(small, converse):
    game = Game.new(small, "david:trail", options={"david:start": "high_pasture"})
    heard = converse(game, shepherd())
    assert "Level 3 of 16." in heard[-1]
    assert {"kind": "counter", "label": "Deaths", "value": 0} in game.report()["hud"]


def test_deadly_edges_are_dangers_and_no_walk_touches_death(small, typed):
    game = Game.new(small, "david:trail")
    heard = typed(game, "left 9; go bush; right 2 ; retry")
    assert heard[1].startswith("You move 2 left.\nYou stop. In the way: the edge.")
    assert "Danger: up, left." in heard[1] and "not safe" in heard[2]
    assert game.moves[-1] == "do:david:retry"
    assert {"kind": "counter", "label": "Deaths", "value": 0} in game.report()["hud"]


def test_a_turn_is_news_then_dangers_then_what_is_near(small, typed):
    heard = typed(
        Game.new(small, "grinch:classic", 11), "go globe; down; go tree; up; right; up; ways; repeat; undo 2"
    )
    assert heard[2] == (
        "You pick up Star.\nCarrying 2 of 3.\n"
        "The Grinch, 3 up 3 right. Star, 3 right. Globe, 1 down 9 right. Christmas tree, 1 down 2 left.\n"
        "Open: 3 up, 2 left."
    )
    assert heard[5].startswith("Danger: right.\nThe Grinch, 1 up 1 right.")
    assert heard[6] == "Blocked: Snowman."
    assert heard[7] == heard[8] and "down: 2 steps, then Hedge. Turnings: right after 2." in heard[7]
    assert heard[9].startswith("Undone. 2 times.\nYou move 1 down 1 left.")


def test_actions_targets_questions_and_items_go_by_name_or_number(game, typed):
    heard = typed(
        game,
        "targets blink; do blink; blink 2; ask; go rat; 2; use band; remove band; "
        "craft; look 3; cancel; go rat; fire rat",
    )
    assert heard[1] == "1. Floor, 2 right.\n2. Floor, 1 down 2 right."
    assert heard[2] == "Say which. For a list, type targets Blink."
    assert heard[4] == heard[5] == "Well?\n1. Yes\n2. No\nType a number."
    assert "2. Thing 2, unavailable" in heard[9] and heard[10] == "Thing 3: costs 3"
    assert game.moves[:5] == ["do:demo:blink@2,1", "do:demo:ask", "choose:2", "use", "unequip:demo:ring"]
    assert game.moves[-1] == "use@4,2" and "Rat dies." in heard[-1]


def test_games_and_options_are_chosen_from_lists(magic, typed):
    heard = typed(
        None, "sequel; 1; foes; 999; foes; 7; calling; witch; calling; thief; iron; start; sheet", magic
    )
    assert heard[1].startswith("Locked: earn Cured.") and heard[4].startswith("It is a whole number from 1")
    assert heard[8].startswith("Locked") and heard[11].startswith("Locked")
    assert "Foes 7" in heard[-1] and "Calling Thief" in heard[-1]


def test_saves_endings_and_faulty_lines(game, typed):
    heard = typed(
        game, "right; save one; pray; go rat; load one; status; lok; go unicorn; 3; \x1b[B\x1b[D; status"
    )
    assert heard[2] == "Saved as one." and "You won!" in heard[3] and heard[4] == "The game is over."
    assert "At 1,0" in heard[6] and "At 0,1" in heard[11]
    assert heard[7] == "Not understood: lok. Did you mean look?"
    assert heard[8] == "There is no unicorn to choose. For a list, type look."
    assert heard[9].startswith("No question is open.")


def yard(tmp_path, drawing, scenario="", hero="", files=()):
    toml = f"""
        [entity.hero]
        hp = 9
        slots = 2
        {hero}
        [enemy.ogre]
        hp = 5
        ai = "still"
        size = [2, 2]
        [item.ruby]
        [area.yard]
        map = "{drawing}"
        [area.yard.legend]
        "." = "core:floor"
        "#" = "core:wall"
        "+" = "core:door"
        C = {{ tile = "core:chest", item = "ruby" }}
        "@" = {{ tile = "core:floor", player = true }}
        O = {{ tile = "core:floor", entity = "ogre" }}
        "*" = {{ tile = "core:floor", item = "ruby" }}
        [scenario.game]
        start = "yard"
        player = "hero"
        {scenario}
    """
    return Game.new(load_mods(write_mod(tmp_path, {"content.toml": toml, **dict(files)})), "demo:game")


def test_nothing_unseen_is_told(tmp_path, typed):
    game = yard(tmp_path, r"@.+..O.\n..#*...", "vision = true")
    asked = "look; dangers; ways; around; look right; look 5 right; route 1 down 3 right; go 1 down 3 right"
    heard = typed(game, f"{asked}; go door; explore; look; go ruby; go ruby")
    assert not re.search("Ogre|Ruby", "".join(heard[:9]))
    assert heard[7] == heard[8].split("\n")[0] == "There is no way there."
    assert "Ogre" in heard[-3] and "You pick up Ruby." in heard[-1]


def test_large_entities_and_eight_directions(tmp_path, typed):
    game = yard(tmp_path, r"@......\n.......\n.......\n.....O.\n.......", "directions = 8", "size = [2, 2]")
    heard = typed(game, "route ogre; go ogre; targets; fire")
    assert "Ogre, 2 down 4 right, 2 by 2, health 5." in heard[0]
    assert "Open: 3 down, 5 right, 3 down-right." in heard[0]
    assert len(game.moves) == 4 and heard[3].count("Ogre") == 1 and "health 4" in heard[4]


def test_a_chest_is_walked_to_and_emptied(tmp_path, typed):
    heard = typed(yard(tmp_path, "@..C"), "go chest; take; inventory")
    assert "Chest, 1 right, holds Ruby." in heard[1] and "holds nothing" in heard[2]
    assert heard[3] == "1: Ruby"


@pytest.mark.parametrize("scenario", ["", 'inventory = ["ruby"]', 'forbid = ["use"]'])
def test_a_bump_that_a_script_has_answered_gets_no_stock_refusal(tmp_path, typed, scenario):
    game = board(tmp_path, "@+", "[item.ruby]", '"+" = "core:locked_door"', scenario)
    assert typed(game, "right; go door")[1:] == ["It is locked."] * 2


def test_a_refusal_that_tells_more_than_the_script_did_is_still_said(tmp_path, typed):
    toml = '[item.bow]\ndamage = 1\nammo = "arrow"\n[item.arrow]\ntags = ["arrow"]'
    game = board(tmp_path, "@+", toml, '"+" = "core:locked_door"', 'inventory = ["bow"]')
    assert typed(game, "right")[1] == "It is locked.\nBow needs ammo that fits it."


def test_a_fatal_shot_is_made_like_any_move_that_is_typed(tmp_path, typed):
    ogre = 'O = { tile = "core:floor", entity = "ogre" }'
    game = board(tmp_path, "@O", "[enemy.ogre]\nhp = 9\ndamage = 99", ogre, "confirm_death = true")
    assert "You lost." in typed(game, "fire")[1]


def test_an_area_is_left_by_the_exit_that_is_named(everything, typed):
    heard = typed(Game.new(everything, "wilds:adventure", 4), "route north; go north; map")
    assert "Exits: north, south, west, east." in heard[0] and re.fullmatch(r"\d+ up.", heard[1])
    assert "The keeper's camp, 1 south, Difficulty 1." in heard[3]


def test_it_speaks_and_understands_another_language(tmp_path, typed):
    french = """
        "right" = "à droite"
        "down" = "en bas"
        "Ruby" = "Rubis"
        "{n} {direction}" = "{n|# pas|# pas} {direction}"
        "Open: {ways}." = "Libre : {ways}."
    """
    game = yard(tmp_path, r"@....\n...*.", files={"locale/fr.toml": french})
    heard = typed(game, "language fr; à droite 2; look 1 en bas 1 à droite; go rubis")
    assert heard[1] == "Rubis, 1 pas en bas 3 pas à droite.\nLibre : 1 pas en bas, 4 pas à droite."
    assert "Rubis" in heard[3] and len(game.moves) == 4


LINES = """
look; look 1; look up; around; ways; dangers; status; go 1; go 2; go north; go right; route 1; explore; map;
actions; do 1; do 1 1; targets; targets 1; fire; fire 1; hold 2; use 2; drop 1; remove 1; take; inventory;
sheet; question; 1; cancel; up; down 3; left; right 2; up-left 2; wait 2; undo 2; help; go; do; look 99; up 0
"""
PACKS = [path.parent for folder in ("content", "mods") for path in sorted(ROOT.glob(f"{folder}/*/mod.toml"))]


@pytest.fixture(scope="module")
def everything():
    return load_mods(*(pack for pack in PACKS if pack.name != "core"))


def test_every_command_answers_plainly_in_a_game_of_every_mod(everything, typed):
    firsts = {one.mod: one for one in reversed(games_on_offer(everything.catalog))}
    assert {"wilds", "david", "grinch", "dungeon", "icebox"} <= firsts.keys()
    for pack, scenario in firsts.items():
        random.Random(pack).shuffle(lines := re.split(r";\s", LINES.strip()))
        heard = typed(Game.new(everything, scenario.id), "; ".join(lines))
        for line, answer in zip(["", *lines], heard, strict=True):
            assert answer and not re.search(r"[{}\x1b]|Text\(|\n\n", answer), (pack, line, answer)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_real_terminal_gets_no_escape_codes(home):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "tilewright", "play", "--text", "--prose", "--seed", "11"]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ) as run:
        seen = read_until(ours, b"or back.")
        for line, wanted in ((b"the grinch\n", b"Open:"), (b"go globe\n", b"Carrying 1 of 3.")):
            os.write(ours, line)
            seen += read_until(ours, wanted)
        os.write(ours, b"quit\n")
    os.close(ours), os.close(theirs)
    assert run.returncode == 0 and b"\x1b" not in seen
