"""A translation that was made for release 1.0 still applies.

`released_phrases.json` is what its `translate --all` wrote. When a text fails here, list its old wording in
its mod's `locale/reworded.toml`, or below if what it said is no longer so.
"""

import json
from pathlib import Path

import pytest
from tests.support import write_mod

from tilewright import Game, load_content
from tilewright.authoring.checks.mod_tests import run_test
from tilewright.authoring.phrases import engine_phrases, mod_phrases
from tilewright.mods.placeholders import names_in, plain
from tilewright.mods.translator import TEXT, Translator

RELEASED = json.loads(Path(__file__).with_name("released_phrases.json").read_text(encoding="utf-8"))
NO_LONGER_SO = {
    # Each key now has a line of its own.
    "Step, attack or open. So do the arrow keys",
    "Save, load",
    "Undo, redo",
    # The editor now edits goals, state, labels and links.
    "All of this is kept. To change it, edit the file.",
    "Every position was tried. A level needs something that wins it, such as a way out.",
    # The trader has one menu, with no pages.
    "Leave",
    "More",
    "Buy for {price} coins",
    # These fights have new rules, which the old advice would hide.
    "The shadow of a wolf, no faster than you. It fades when the Stag falls.",
    "It charges from afar and sweeps its antlers up close. Dodge and strike, then leave its row and column: "
    "it spits fire as it recovers.",
    "She curses the marked squares and, when hurt, sinks away and leaves boglings behind. Keep stepping, and "
    "lead them into her curses.",
}


@pytest.fixture(scope="module")
def content():
    return load_content()


@pytest.fixture(scope="module")
def today(content):
    catalog = content.catalog
    return {*engine_phrases(), *(phrase for mod in catalog.mods for phrase in mod_phrases(catalog, mod))}


@pytest.fixture(scope="module")
def old_translation(content):
    return Translator("xx", {old: {TEXT: f"«{old}»"} for old in RELEASED}, content.catalog.reworded)


def test_each_released_phrase_translates_some_text_of_today(content, today):
    any_value = {name for old in RELEASED for name in names_in(old)}
    unused = set(RELEASED) - set(map(plain, today))
    reworded = Translator("xx", {old: {TEXT: old} for old in unused}, content.catalog.reworded)
    used = {found[TEXT] for phrase in today if (found := reworded.find(phrase, any_value))}
    assert unused - used == NO_LONGER_SO


def test_each_rewording_is_of_a_text_that_exists(content, today):
    assert content.catalog.reworded.keys() - set(map(plain, today)) == set()


@pytest.mark.parametrize(
    ("scenario", "source", "english", "translated"),
    [
        (
            "wilds:adventure",
            'game.player:addStatus("poisoned", 2)',
            "You are poisoned.",
            "You are now: «Poison».",
        ),
        (
            "wilds:adventure",
            'game.player:damage(99, game.area:spawn("frog", game.player.x + 1, game.player.y))',
            "Killed by a frog.",
            "Killed by «Frog».",
        ),
        ("grinch:classic", None, "You cannot stand still in this game.", "This game does not allow 'wait'."),
    ],
)
def test_reworded_text_is_still_given_its_old_values(
    content, old_translation, scenario, source, english, translated
):
    game = Game.new(content, scenario, 1)
    happened = game.run_snippet("wilds", source) if source else game.act("wait")
    shown = {each.text.render(): each.text for each in happened if each.name in ("said", "refused")}
    assert shown[english].render(old_translation) == f"«{translated}»"


def test_a_mods_test_may_expect_the_former_wording(tmp_path):
    test = '[test.{}]\nscenario = "grinch:classic"\nmoves = "wait"\nexpect.log = ["{}"]\n'
    toml = test.format("old", "This game does not allow 'wait'.") + test.format("wrong", "Not allowed.")
    content = load_content([write_mod(tmp_path, {"a.toml": toml}, manifest='[depends]\ngrinch = "*"')])
    assert [len(run_test(content, f"demo:{name}").failures) for name in ("old", "wrong")] == [0, 1]
