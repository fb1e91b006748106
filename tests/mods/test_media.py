"""Pictures and sounds in every form that their formats allow."""

import io
import math
import struct
from array import array
from pathlib import Path

import png
import pytest

from tilewright.mods.files.media import SOUND_RATE, sound_samples
from tilewright.mods.pictures import sprite_frames


def written(rows, width, **options):
    png.Writer(width, len(rows), **options).write(file := io.BytesIO(), rows)
    return file.getvalue()


def frames(workshop, data, fields=""):
    catalog = workshop.load(
        workshop.mod("m", f'[sprite.a]\nimage = "a.png"\n{fields}', files={"a.png": data})
    )
    return [list(zip(*[iter(each.tobytes())] * 4, strict=True)) for each in sprite_frames(catalog, "m:a")]


@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize("is_keyed", [False, True])
@pytest.mark.parametrize(("channels", "depth"), [(1, 1), (1, 2), (1, 4), (1, 8), (1, 16), (3, 8), (3, 16)])
def test_every_depth_of_grey_and_colour(workshop, channels, depth, is_keyed, interlace):
    top = (1 << depth) - 1
    # At 16 bits the third level differs from the transparent one in its low byte alone.
    levels, key = [0, max(1, top // 3), max(1, top // 3) - 1, top], max(1, top // 3)
    rows = [[level for level in levels for _ in range(channels)]] * 3
    transparent = (key,) * channels if is_keyed else None
    data = written(
        rows, 4, greyscale=channels == 1, bitdepth=depth, transparent=transparent, interlace=interlace
    )
    seen = [(*[round(each * 255 / top)] * 3, 0 if is_keyed and each == key else 255) for each in levels]
    assert frames(workshop, data) == [seen * 3]


@pytest.mark.parametrize("depth", [8, 16])
@pytest.mark.parametrize(("pixel", "seen"), [([9, 99], (9, 9, 9, 99)), ([1, 2, 3, 99], (1, 2, 3, 99))])
def test_an_alpha_channel(workshop, depth, pixel, seen):
    row = [each * (257 if depth == 16 else 1) for each in pixel]
    assert frames(workshop, written([row], 1, greyscale=len(row) == 2, alpha=True, bitdepth=depth)) == [
        [seen]
    ]


@pytest.mark.parametrize("depth", [1, 2, 4, 8])
@pytest.mark.parametrize("alpha", [0, 99])
def test_a_palette(workshop, depth, alpha):
    data = written([[0, 1]], 2, palette=[(1, 2, 3, alpha), (4, 5, 6)], bitdepth=depth)
    assert frames(workshop, data) == [[(1, 2, 3, alpha), (4, 5, 6, 255)]]


def test_cells_are_cut_between_margins_and_spacing(workshop):
    data = written([[10 * y + x for x in range(7)] for y in range(5)], 7, greyscale=True)
    fields = "cell_size = [2, 1]\nmargin = 1\nspacing = 2\ncells = [[0, 0], [1, 1]]"
    assert [[pixel[0] for pixel in frame] for frame in frames(workshop, data, fields)] == [[11, 12], [45, 46]]
    content = f'[sprite.a]\nimage = "a.png"\n{fields.replace("[1, 1]]", "[2, 1]]")}'
    assert (
        "2 columns and 2 rows" in workshop.problem(workshop.mod("n", content, files={"a.png": data})).message
    )


def test_a_sheet_may_be_tall(workshop):
    data = written([[y // 100] for y in range(9000)], 1, greyscale=True)
    assert frames(workshop, data, "cell_size = [1, 1]\ncell = [0, 8999]") == [[(89, 89, 89, 255)]]


def wav(bits=16, is_float=False, channels=1, is_extensible=False, seconds=0.1, align=None):
    """400 hertz at half height."""
    heights = [math.sin(index * math.tau / 120) / 2 for index in range(int(48000 * seconds))]

    def packed(height):
        if is_float:
            return struct.pack("<f" if bits == 32 else "<d", height)
        return (int(height * 2 ** (bits - 1)) + 128 * (bits == 8)).to_bytes(
            bits // 8, "little", signed=bits > 8
        )

    samples, tag = b"".join(packed(each) * channels for each in heights), 3 if is_float else 1
    align = channels * bits // 8 if align is None else align
    form = struct.pack(
        "<HHIIHH", 0xFFFE if is_extensible else tag, channels, 48000, 48000 * align, align, bits
    )
    if is_extensible:
        form += struct.pack("<HHII", 22, bits, 0, tag) + bytes.fromhex("00001000800000aa00389b71")
    body = (
        b"WAVEfmt "
        + struct.pack("<I", len(form))
        + form
        + b"data"
        + struct.pack("<I", len(samples))
        + samples
    )
    return b"RIFF" + struct.pack("<I", len(body)) + body


def sounding(workshop, name, data):
    return workshop.mod("m", f'[sound.a]\nfile = "{name}"', files={name: data})


def assert_is_the_tone(workshop, name, data):
    assert workshop.load(sounding(workshop, name, data)).sound["m:a"].file == f"m:{name}"
    left = array("h", b"".join(sound_samples(data)))[::2]
    assert len(left) == pytest.approx(SOUND_RATE / 10, rel=0.02)
    assert max(left) > 12000
    assert sum(left[index] < 8000 <= left[index + 1] for index in range(len(left) - 1)) == 40


@pytest.mark.parametrize("is_extensible", [False, True])
@pytest.mark.parametrize(
    "form", [(8,), (16,), (24,), (32,), (32, True), (64, True), (24, False, 2), (16, False, 6)]
)
def test_every_wav_is_heard(workshop, form, is_extensible):
    assert_is_the_tone(workshop, "a.wav", wav(*form, is_extensible=is_extensible))


def test_ogg_vorbis_is_heard(workshop):
    assert_is_the_tone(workshop, "a.OGG", Path(__file__).with_name("tone.ogg").read_bytes())


@pytest.mark.parametrize("data", [wav(seconds=0), wav(align=0)], ids=["empty", "odd header"])
def test_a_plain_wav_that_cannot_be_heard_still_loads(workshop, data):
    assert "m:a" in workshop.load(sounding(workshop, "a.wav", data)).sound


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.ogg", b"OggS", "Vorbis"),
        ("a.mp3", b"", ".wav or .ogg"),
        ("a.ogg", b"version https://git-lfs.", "LFS"),
    ],
)
def test_what_is_no_sound_says_why(workshop, name, data, cause):
    assert cause in workshop.problem(sounding(workshop, name, data)).message
