import pytest
from tests.support import board, is_refused, load_mods, lua, play, write_mod

from tilewright import Game

HEARER = "return { onChoice = function(_, n, id) game.say(n .. ' ' .. tostring(id)) end }"
ROWS = """{
    "Plain",
    { text = "{n} ropes", values = { n = 2 }, id = "rope", detail = "{n} coins", sprite = "core:wall" },
    { text = "Sword", id = 7, enabled = false },
}"""


@pytest.fixture
def game(tmp_path):
    return board(tmp_path, "@.", scenario='script = "s.lua"', scripts={"s.lua": HEARER})


def test_rows_are_reported_saved_and_chosen(game, tmp_path):
    lua(game, f"game.player:ask('Buy?', {ROWS})")
    game.save(tmp_path / "a.json")
    game = Game.load(game.content, tmp_path / "a.json")
    assert game.report()["prompt"] == {
        "text": "Buy?",
        "options": ["Plain", "2 ropes", "Sword"],
        "cancel": False,
        "rows": [
            {"id": None, "text": "Plain", "detail": None, "enabled": True},
            {"id": "rope", "text": "2 ropes", "detail": "2 coins", "enabled": True},
            {"id": 7, "text": "Sword", "detail": None, "enabled": False},
        ],
    }
    assert all(is_refused(game, move) for move in ("choose:3", "choose:4", "cancel", "right"))
    report = play(game, "choose:2")
    assert (report["log"][-1], report["prompt"], report["turn"]) == ("2 rope", None, 0)


def test_cancel_closes_one_prompt_and_calls_nothing(game):
    assert is_refused(game, "cancel")
    lua(game, "for _, text in ipairs({ 'A', 'B' }) do game.player:ask(text, { 'x' }, { cancel = true }) end")
    assert play(game, "cancel")["prompt"]["text"] == "B"
    report = play(game, "cancel")
    assert (report["prompt"], report["log"][1:], report["turn"]) == (None, [], 0)


def test_a_thousand_rows_and_no_more(game):
    source = """local rows = {}
        for n = 1, %d do rows[n] = { text = "Row {n}", values = { n = n }, id = -n, detail = "D" } end
        game.player:ask("?", rows)"""
    assert "1,000" in game.run_snippet("demo", source % 1001)[0].problem.message
    lua(game, source % 1000)
    assert play(game, "choose:1000")["log"] == ["1000 -1000"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("{}", "from 1 to 1,000"),
        ("{ 'a', { name = 'b' } }", "row 2 needs a text"),
        ("{ { text = 'a', id = {} } }", "the id of row 1"),
        ("{ { text = 'a', sprite = 'wall' } }", "Did you mean 'core:wall'"),
        ("{ { text = 'a', enabled = false } }", "cancel = true"),
    ],
)
def test_faulty_rows(game, rows, words):
    assert words in game.run_snippet("demo", f"game.player:ask('?', {rows})")[0].problem.message


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("{ { text = 'a', enable = false } }", "Did you mean 'enabled'"),
        ("{ 'a' }, true", "such as { cancel = true }"),
        ("{ 'a' }, { cancellable = true }", "Its only one is 'cancel'"),
    ],
)
def test_slips_are_warned_of(tmp_path, arguments, words):
    script = f"return {{ onStart = function() game.player:ask('?', {arguments}) end }}"
    game = board(tmp_path, "@", scenario='script = "s.lua"', scripts={"s.lua": script})
    assert [words in warning.message for warning in game.warnings] == [True]


def test_entries_of_any_mod_are_listed(tmp_path):
    board(tmp_path, "@", '[entry.rope]\ntags = ["recipe"]\ndata.demo.cost = 2\n[entry.lore]')
    more = '[entry.net]\nbased_on = "demo:rope"\nname = "Net"'
    other = write_mod(tmp_path, {"c.toml": more}, "more", '[depends]\ndemo = "*"')
    game = Game.new(load_mods(tmp_path / "demo", other), "demo:game")
    source = """for _, name in ipairs(game.defs("entry", "recipe")) do
        game.say(name .. game.def("entry", name).data.demo.cost)
    end"""
    assert lua(game, source) == ["demo:rope2", "more:net2"]
