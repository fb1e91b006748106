"""Draws every shipped sprite on one sheet.

Run: `uv run python -m tests.contact_sheet SHEET.png [--unlabelled] [MOD...]`

A sprite that cannot be named without its label needs drawing again.
"""

import argparse

from PIL import Image, ImageDraw

import tilewright
from tilewright.mods.pictures import sprite_frames

WIDTH, ZOOM, GAP, LABEL = 1600, 4, 8, 14
PAGE, CELL = "#1a1626", "#62647e"


def contact_sheet(catalog, names, is_labelled=True):
    """Each sprite's frames stand side by side."""
    strips = [strip_of(sprite_frames(catalog, name)) for name in names]
    if is_labelled:
        strips = [labelled(strip, name) for strip, name in zip(strips, names, strict=True)]
    corners, x, y, bottom = [], GAP, GAP, 0
    for strip in strips:
        if x > GAP and x + strip.width > WIDTH:
            x, y = GAP, bottom
        corners.append((x, y))
        x, bottom = x + strip.width + GAP, max(bottom, y + strip.height + GAP)
    sheet = Image.new("RGB", (max(WIDTH, *(strip.width + GAP for strip in strips)), bottom), PAGE)
    for strip, corner in zip(strips, corners, strict=True):
        sheet.paste(strip, corner)
    return sheet


def strip_of(frames):
    width, height = frames[0].size
    strip = Image.new("RGB", (width * len(frames), height), CELL)
    for index, frame in enumerate(frames):
        strip.paste(frame, (index * width, 0), frame)
    return strip.resize((strip.width * ZOOM, height * ZOOM), Image.Resampling.NEAREST)


def labelled(strip, name):
    width = max(strip.width, round(ImageDraw.Draw(strip).textlength(name)))
    card = Image.new("RGB", (width, strip.height + LABEL), PAGE)
    card.paste(strip)
    ImageDraw.Draw(card).text((0, strip.height + 1), name, fill="white")
    return card


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", help="the PNG file to write")
    parser.add_argument("mods", nargs="*", help="only these packs")
    parser.add_argument("--unlabelled", action="store_true")
    options = parser.parse_intermixed_args(arguments)
    catalog = tilewright.load_content().catalog
    for mod in set(options.mods) - set(catalog.mods):
        parser.error(f"there is no pack {mod!r}: choose from {', '.join(catalog.mods)}")
    names = [name for name in catalog.sprite if name.partition(":")[0] in (options.mods or catalog.mods)]
    contact_sheet(catalog, names, not options.unlabelled).save(options.sheet, "PNG")
    print(f"{len(names)} sprites")


if __name__ == "__main__":
    main()
