"""Music as mods write it."""

from pathlib import Path

import pytest
from tests.audio.listening import tone
from tests.support import load_mods, write_mod

from tilewright.errors import ContentError
from tilewright.mods.files.sources import LARGEST_FILE
from tilewright.mods.scores import read_line

OGG = (Path(__file__).parents[1] / "mods" / "tone.ogg").read_bytes()
TUNE = '[music.tune]\ntempo = 70\nparts.a.notes = "c4 d4 e4 f4"\nparts.b.notes = "c3 - - -"\n'


def test_the_notation():
    text = """
        # A comment, and one after a sharp.
        C4 - (f#4 . bb3) | . e♭5+g♯5 (- b4) |  # c4
        a4 . . x2
    """
    assert read_line(text, 3) == (
        (
            (0, 2, 60),
            (2, pytest.approx(1 / 3), 66),
            (pytest.approx(8 / 3), pytest.approx(1 / 3), 58),
            (4, 1.5, 75),
            (4, 1.5, 80),
            (5.5, 0.5, 71),
            (6, 1, 69),
            (9, 1, 69),
        ),
        12,
    )


def problems(tmp_path, toml, files=(), manifest=""):
    mod = write_mod(tmp_path, {"a.toml": toml}, manifest=manifest)
    for name in files:
        (mod / name).write_bytes(files[name])
    with pytest.raises(ContentError) as raised:
        load_mods(mod)
    return [(problem.line, problem.message) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("c4 d4 e4", "counts 3, but `beats` is 4"),
        ("c4 d4 e4 f4 g4 | . . . .", "End each bar"),
        ("c d4 e4 f4", "as in 'c4'"),
        ("h4 . . .", "'h4' is not a note"),
        ("c9 . . .", "from 1 to 7"),
        ("c4+ . . .", "'c4+' is not a note"),
        ("c4-- . . .", "a space before each '-'"),
        ("(c4 d4 . . .", "no partner"),
        ("(c4 (d4 e4)) . . .", "no partner"),
        ("() . . .", "cannot be empty"),
        ("c4+d4+e4+f4+g4+a4+b4 . . .", "at most 6"),
        ("c4 . . . x2 | . . . .", "end of its line"),
        ("x2", "follows the bars"),
        ("c4 . . . x0", "x1 or more"),
        ("c4 . . . x999999999", "too long"),
    ],
)
def test_a_slip_in_a_score_is_named_at_its_own_line(tmp_path, row, cause):
    [(line, message)] = problems(
        tmp_path, f'[music.a.parts.b]\nnotes = """\nc4 . . .\n\n{row}\nc4 . . .\n"""'
    )
    assert (line, cause in message) == (5, True), message


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('[music.a.parts.b]\nnotes = ""', "has no notes"),
        ('[music.a.parts.b]\nnotes = "- c4 . ."', "there is none"),
        ('[music.a.parts]\nb.notes = ". . . . x2"\nc.notes = ". . . . x3"', "has 2 bars, and 'c' has 3"),
        ('[music.a.parts]\nb.notes = """c4 - - -\n- - - - x20"""', "held for more than 30"),
        ('[music.a]\nparts.b.notes = "(c4+e4+g4 d4+f4+a4 e4+g4+b4)"\nbeats = 1\ntempo = 300', "too busy"),
        ('[music.a.parts.b]\ninstrument = "flut"\nnotes = ". . . ."', "flute"),
        ('[music.a]\nnotes = "c4 . . ."', "[music.NAME.parts.tune]"),
        ('[music.a]\nfile = "a.ogg"\nparts.b.notes = ". . . ."', "not both"),
        ('[music.a]\nfile = "b.ogg"', "there is no file"),
        ('[biome.a]\nmusic = "tnue"\nground = "core:floor"\n' + TUNE, "Did you mean 'tune'?"),
        ('[patch.music."core:title"]\nappend.parts.more.notes = "c4 c4"', "counts 2"),
    ],
)
def test_other_mistakes(tmp_path, toml, cause):
    [(line, message)] = problems(tmp_path, toml, {"a.ogg": OGG})
    assert (line, cause in message) == (2, True), message


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.wav", lambda: tone(440, 0), "is empty"),
        ("a.wav", lambda: tone(440, 0.1).ljust(LARGEST_FILE + 1), "32 MB. Export it as Ogg Vorbis"),
        ("a.ogg", lambda: OGG[:200], "damaged"),
        ("a.ogg", lambda: OGG[:28] + b"OpusHead" + OGG[36:], "Ogg Opus"),
        ("a.mp3", bytes, ".wav or .ogg"),
    ],
)
def test_an_unfit_file_says_why(tmp_path, name, make, cause):
    [(line, message)] = problems(tmp_path, f'[music.a]\nfile = "{name}"', {name: make()})
    assert (line, cause in message) == (2, True), message


@pytest.mark.parametrize(
    ("name", "data", "warning"),
    [
        ("a.ogg", OGG, None),
        ("a.ogg", OGG + b"TAG" + bytes(125), None),
        ("a.ogg", OGG + OGG[: OGG.rfind(b"OggS")], "after 0.1 seconds"),
        ("a.wav", tone(440, 1), None),
        ("a.wav", b"RIFF\xff\xff\xff\xff" + tone(440, 1)[8:], None),
        ("a.wav", tone(440, 1)[:44144], "after 0.5 seconds"),
    ],
    ids=["ogg", "tagged", "cut ogg", "wav", "piped", "cut wav"],
)
def test_check_finds_damage_further_into_a_file(tmp_path, run_command, core_alone, name, data, warning):
    mod = write_mod(tmp_path, {"a.toml": f'[music.a]\nfile = "{name}"'})
    (mod / name).write_bytes(data)
    status, _, said = run_command("check", mod)
    assert status == 0
    assert warning in said if warning else not said


def test_inheritance_and_patches(tmp_path, command, core_alone):
    more = """
[music.low]
based_on = "tune"
transpose = -12
remove.parts = ["a"]
append.parts.c = { notes = "g3 . . .", instrument = "drum" }
[music.recorded]
based_on = "tune"
file = "a.ogg"
[music.written]
based_on = "recorded"
parts.d.notes = "c4 . . ."
[patch.music."core:title"]
file = "a.ogg"
"""
    mod = write_mod(tmp_path, {"a.toml": TUNE + more})
    (mod / "a.ogg").write_bytes(OGG)
    music = load_mods(mod).catalog.music
    names = ("demo:low", "demo:recorded", "demo:written", "core:title")
    assert [(music[name].file, list(music[name].parts)) for name in names] == [
        (None, ["b", "c"]),
        ("demo:a.ogg", []),
        (None, ["d"]),
        ("demo:a.ogg", []),
    ]
    said = command("explain", "demo:low", "--mod", mod)
    assert all(part in said for part in ("tempo", "70", "g3 . . ."))


def test_the_last_mod_to_name_a_title_theme_wins(tmp_path):
    first = write_mod(tmp_path, {"a.toml": TUNE}, "z", 'title_music = "tune"')
    second = write_mod(tmp_path, {"a.toml": TUNE}, "a", 'title_music = "tune"\ndepends.z = "*"')
    plain = write_mod(tmp_path, {}, "zz")
    themes = [load_mods(*mods).catalog.title_music for mods in ([plain], [first, plain], [second, first])]
    assert themes == ["core:title", "z:tune", "a:tune"]
    assert problems(tmp_path, TUNE, manifest='title_music = "tuen"') == [
        (5, "there is no music 'tuen'. Did you mean 'tune'?")
    ]
