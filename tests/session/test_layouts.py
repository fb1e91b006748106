"""Keys on other layouts, as the window reports them. `test_real_window.py` presses real ones."""

import pytest

from tilewright.mods.text import Text
from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings, Key
from tilewright.session.commands import Command, Offer
from tilewright.session.game_commands import GAME
from tilewright.session.layouts import PLACES, US, Cap, Layout, name_of

ROWS = {
    "french": (
        "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!",
        "1234567890°+AZERTYUIOP¨£QSDFGHJKLM%~µWXCVBN?./§",
    ),
    "german": (
        "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-",
        "!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄ°'YXCVBNM;:_",
    ),
    "russian": (
        "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.",
        '!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁ/ЯЧСМИТЬБЮ,',
    ),
    "dvorak": (
        "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz",
        '!@#$%^&*(){}"<>PYFGCRL?+AOEUIDHTNS_~|:QJKXBMWVZ',
    ),
    "colemak": (
        "1234567890-=qwfpgjluy;[]arstdhneio'`\\zxcvbkm,./",
        '!@#$%^&*()_+QWFPGJLUY:{}ARSTDHNEIO"~|ZXCVBKM<>?',
    ),
}
ACTION = Command("do:mod:zap", Text("Zap"), "Q", print)
COMMANDS = [*GAME.values(), ACTION]
OFFERS = [command.doing(print) for command in COMMANDS]


def keyboard(layout, names=None, **saved):
    """A key without a name has a number, which `names` can give."""
    caps = {
        place: Cap(plain, shifted, (names or {}).get(place, name_of(plain)))
        for place, plain, shifted in zip(PLACES, *ROWS[layout], strict=True)
    }
    bindings = Bindings(Settings(keys=saved))
    bindings.layout = Layout(caps)
    return bindings


def key_at(bindings, place, has_shift=False):
    cap = bindings.layout.caps[place]
    return Key(name_of(cap.shifted) if has_shift else cap.name, has_shift, place=place)


def asked(bindings, place, has_shift=False):
    found = bindings.find(key_at(bindings, place, has_shift), OFFERS)
    return found and found.command.name


@pytest.mark.parametrize("layout", ROWS)
def test_steps_and_slots_go_by_place_with_or_without_shift(layout):
    bindings = keyboard(layout)
    assert [asked(bindings, f"@{key}") for key in "WASD"] == ["up", "left", "down", "right"]
    assert [asked(bindings, place) for place in PLACES[:12]] == [f"slot_{n}" for n in range(1, 13)]
    assert asked(bindings, "@2", has_shift=True) == "slot_2"


@pytest.mark.parametrize("layout", ROWS)
def test_every_key_of_every_command_is_still_its_own(layout):
    bindings = keyboard(layout)
    for command in COMMANDS:
        assert len(bindings.keys_of(command)) == len(command.keys.split()), command.name
        for code in map(bindings.layout.code, bindings.keys_of(command)):
            if (place := code.removeprefix("SHIFT+")) in PLACES:
                assert asked(bindings, place, place != code) == command.name


@pytest.mark.parametrize("layout", ROWS)
def test_the_question_mark_is_help(layout):
    assert asked(keyboard(layout), PLACES[ROWS[layout][1].index("?")], has_shift=True) == "help"


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("french", "Z Q W E R 2 ^ A"),
        ("german", "W A Z E R 2 Ü Q"),
        ("russian", "Ц Ф Я У К 2 Х Й"),
        ("dvorak", ", A Z D R 2 - Q"),
        ("colemak", "W A Z E D 2 [ Q"),
    ],
)
def test_keys_are_shown_by_what_is_printed_on_them(layout, labels):
    bindings = keyboard(layout)
    steps = [bindings.key_label(bindings.keys_of(GAME[name])[1]) for name in ("up", "left")]
    others = [*(GAME[name] for name in ("undo", "use", "restart", "slot_2", "previous_slot")), ACTION]
    assert " ".join([*steps, *map(bindings.label, others)]) == labels


def test_what_a_french_player_saved_by_letter_keeps_its_meaning():
    saved = {"up": ["UP", "Z"], "hint": ["Q"], "slot_1": ["AMPERSAND"], "slot_2": ["#11"], "map": ["1"]}
    bindings = keyboard("french", {"@2": "#11"}, **saved)
    assert [asked(bindings, place) for place in ("@W", "@A", "@1", "@2")] == [
        "up",
        "hint",
        "slot_1",
        "slot_2",
    ]
    assert asked(bindings, "@1", has_shift=True) == "map"


def test_z_is_still_undo_for_a_french_player_who_steps_with_other_keys():
    assert asked(keyboard("french", up=["UP", "O"]), "@W") == "undo"


def test_saved_names_are_those_of_the_system_that_saved_them():
    on_x11 = keyboard("russian", {"@W": "#25"}, wait=["#25"])
    on_windows = keyboard("french", {"@1": "1"}, wait=["1"])
    assert (asked(on_x11, "@W"), asked(on_windows, "@1")) == ("wait", "wait")


def test_a_sign_that_needs_alt_gr_works_as_it_is_typed():
    assert keyboard("german").find(Key("BRACKETLEFT"), OFFERS).command.name == "previous_slot"
    assert keyboard("german", wait=["BRACKETLEFT"]).find(Key("BRACKETLEFT"), OFFERS).command.name == "wait"


def test_a_rebound_step_keeps_its_place_on_another_layout_and_its_letter_in_a_terminal():
    bindings = keyboard("french")
    bindings.bind(GAME["wait"], 0, key_at(bindings, "@B"))
    bindings.bind(GAME["down"], 0, key_at(bindings, "@SEMICOLON"))
    bindings.layout = keyboard("dvorak").layout
    assert [asked(bindings, place) for place in ("@SEMICOLON", "@S", "@N")] == ["down", "down", "wait"]
    bindings.layout = US
    assert bindings.find(bindings.key_for("m"), OFFERS).command.name == "down"


def test_shortcuts_work_on_a_russian_layout():
    undo = Offer(Command("editor.undo", Text("Undo"), "CTRL+Z", print), None)
    assert keyboard("russian").find(Key("#52", has_control=True, place="@Z"), [undo]) == undo


def test_a_terminal_knows_the_places_of_russian_letters():
    bindings = Bindings(Settings())
    found = [bindings.find(bindings.key_for(letter), OFFERS).command.name for letter in "цвяй"]
    assert found == ["up", "right", "undo", ACTION.name]
