"""Using what is in the pack, which takes several moves."""

from tests.support import board
from tests.terminal.driving import play_of

ITEMS = '[item.club]\ndamage = 1\n[item.scroll]\nconsumable = true\nscript = "scroll.lua"'
ASKS = """return {
    onUse = function(self) self:ask("Which rune?", { "Ice", "Fire" }) end,
    onChoice = function() end }"""


def use_the_scroll(folder, scenario=""):
    kit = f'inventory = ["club", "scroll"]\n{scenario}'
    play = play_of(board(folder, "@.", ITEMS, scenario=kit, scripts={"scroll.lua": ASKS}))
    play.session.hands.use(2)
    return play


def test_an_item_that_asks_a_question_brings_no_complaint_that_it_is_open(tmp_path):
    play = use_the_scroll(tmp_path)
    assert play.session.scene.prompt.text.render() == "Which rune?"
    assert play.messages == []


def test_where_the_hand_cannot_change_the_player_is_told_and_nothing_is_used(tmp_path):
    play = use_the_scroll(tmp_path, 'forbid = ["select"]')
    assert (play.messages, play.session.game.moves) == (["You cannot change what you hold in this game."], [])
