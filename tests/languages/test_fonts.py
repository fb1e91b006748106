import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from tests.support import board
from tests.window.driving import Player

from tilewright.window.toolkit import font, outlines
from tilewright.window.toolkit.atlas import Atlas
from tilewright.window.toolkit.outlines import installed_fonts as ask_the_system


def write_font(path, character):
    """It has that character alone, as a triangle, and a square for any other."""

    def shape(*corners):
        pen = TTGlyphPen(None)
        pen.moveTo(corners[0])
        for corner in corners[1:]:
            pen.lineTo(corner)
        pen.closePath()
        return pen.glyph()

    glyphs = {
        ".notdef": shape((0, 0), (0, 500), (500, 500), (500, 0)),
        "sign": shape((0, 0), (450, 800), (900, 0)),
    }
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): "sign"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Sample", "styleName": "Regular"})
    builder.save(path)
    return str(path)


def test_a_font_is_found_by_what_it_covers(tmp_path, installed_fonts):
    (tmp_path / "broken.ttf").write_text("no font")
    installed_fonts += [str(tmp_path / "broken.ttf"), str(tmp_path / "gone.ttf")]
    installed_fonts += [write_font(tmp_path / "other.ttf", "𠀁"), write_font(tmp_path / "ä 1.ttf", "𠀂")]
    assert outlines.font_for("𠀂") == installed_fonts[-1]
    assert font.width_of("𠀂𠀂") == 19 and outlines.take_missing() == []
    coarse, fine = (Atlas().glyph("𠀂", False, detail) for detail in (1, 3))
    assert (coarse.width, coarse.height) == (fine.width, fine.height)
    assert fine.right - fine.left == 3 * (coarse.right - coarse.left)
    assert font.glyph_picture("𠀂", False).getpixel((5, 9)) == (255, 255, 255, 255)


def test_a_missing_character_is_reported_once(tmp_path, caplog):
    script = 'return { onTurnEnd = function() game.say(game.turn < 2 and "𠀃" or "𠀃𠀄") end }'
    player = Player.of(board(tmp_path, "@.", scenario='script = "s.lua"', scripts={"s.lua": script}))
    told = []
    for _ in range(4):
        player.keys("SPACE")
        told += [toast.words.render() for toast in player.app.toasts]
        player.app.toasts = []
    assert len(told) == 1 and "No installed font has the character U+20003" in told[0]
    assert caplog.messages == ["No installed font has U+20003.", "No installed font has U+20004."]


def test_english_play_asks_for_no_font(shipped, monkeypatch):
    monkeypatch.setattr(outlines, "installed_fonts", lambda: pytest.fail("The fonts were listed."))
    outlines.font_for.cache_clear(), font._dots_of.cache_clear(), font.advance.cache_clear()
    player = Player(shipped)
    player.click("New game")
    assert player.screen == "GamesScreen"


def test_the_system_lists_its_fonts_plainest_first_or_fails_harmlessly(monkeypatch, caplog):
    listing = "find_system_fonts_filename.get_system_fonts_filename"
    monkeypatch.setattr(listing, lambda: {"/a/X-BoldItalic.ttf", "/b/X-Bold.ttf", "/c/X.ttf"})
    assert ask_the_system.__wrapped__() == ["/c/X.ttf", "/b/X-Bold.ttf", "/a/X-BoldItalic.ttf"]
    monkeypatch.setattr(listing, lambda: 1 / 0)
    assert ask_the_system.__wrapped__() == [] and "could not be listed" in caplog.text
