import json

import pytest
from tests.support import board, load_mods, lua, play, write_mod

from tilewright import Game
from tilewright.authoring.checks.findings import find_problems
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.translations import write_template
from tilewright.errors import ContentError, SaveError
from tilewright.mods.text import Text, Verbatim, named

COINS = "{n|# coin|# coins}"


def translator(tmp_path, language, toml, **more):
    files = {f"locale/{name}.toml": text for name, text in {language: toml, **more}.items()}
    return load_mods(write_mod(tmp_path, files)).catalog.translator(language)


@pytest.mark.parametrize(
    ("template", "n", "shown"),
    [
        (COINS, 1, "1 coin"),
        (COINS, 0, "0 coins"),
        (COINS, -1, "-1 coin"),
        (COINS, 1.5, "1.5 coins"),
        (COINS, "1,001", "1,001 coins"),
        ("{n|0=none|one|#}", 0, "none"),
        ("{n|0=none|one|#}", 1, "one"),
        ("{n:ru|монета|монеты|монет}", 22, "монеты"),
        (COINS, "many", COINS),
        ("{a|b} {n:02d} {n:d} {} {n} #", 1, "{a|b} {n:02d} {n:d} {} 1 #"),
        ("{n}", COINS, COINS),
    ],
)
def test_a_number_chooses_its_form_and_other_braces_stay(template, n, shown):
    assert Text.of(template, n=n).render() == shown


@pytest.mark.parametrize(
    ("language", "forms", "chosen"),
    [
        ("ru", "a|b|c", {1: "a", 21: "a", 3: "b", 11: "c", 0: "c"}),
        ("pl", "a|b|c", {1: "a", 21: "c", 22: "b"}),
        ("fr", "a|b", {0: "a", 1: "a", 2: "b", 1000000: "b"}),
        ("pt-BR", "a|b", {0: "a"}),
        ("pt-PT", "a|b", {0: "b"}),
        ("ar", "a|b|c|d|e|f", {0: "a", 1: "b", 2: "c", 5: "d", 11: "e", 100: "f"}),
        ("ja", "a", {1: "a", 2: "a"}),
    ],
)
def test_a_translation_follows_its_own_rules(tmp_path, language, forms, chosen):
    translate = translator(tmp_path, language, f'"{{n}} coins" = "{{n|{forms}}}"')
    for template in (COINS, "{n} coins"):
        assert {n: Text.of(template, n=n).render(translate) for n in chosen} == chosen
    assert Text.of("{n|# gem|# gems}", n=21).render(translate) == "21 gems"


def test_bad_forms_in_a_translation_are_located(tmp_path):
    toml = '"a" = "b"\n"{n} coins" = "{n|а|б}"\n"{n} gems" = "{n|{n} а|б|в}"'
    short, broken = load_mods(write_mod(tmp_path, {"locale/ru.toml": toml})).catalog.warnings
    assert (short.file, short.line, broken.line) == ("locale/ru.toml", 2, 3)
    assert "'ru' has 3 forms: for 1, 21, 31… | 2, 3, 4… | 0, 5, 6…" in short.message
    assert "Write # for the number" in broken.message
    with pytest.raises(ContentError, match=r"ru.toml:1: .*must be text"):
        load_mods(write_mod(tmp_path, {"locale/ru.toml": '"{n} coins" = { one = "а" }'}))
    with pytest.raises(ContentError, match=r"reworded.toml:1: .*must be text"):
        load_mods(write_mod(tmp_path, {"locale/reworded.toml": '"a" = 3'}, id="other"))


def test_check_finds_bad_forms_that_play_never_reaches(tmp_path):
    script = """return { onTimer = function()
        game.say("{n|a|b|c}", { n = 1 })
        game.say("{n:teh}", { n = 1 }) end }"""
    folder = write_mod(tmp_path, {"a.toml": '[tile.t]\nscript = "t.lua"', "t.lua": script})
    found = [(each.line, each.message) for each in find_problems(Selection.of([folder], ())).problems]
    assert [line for line, _ in found] == [2, 3]
    assert "wrong number of forms" in found[0][1] and "names no form" in found[1][1]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (named("Axe", ["an axe"]), "The axe, an axe. Axe"),
        (named("Chain mail", ["chain mail"]), "The chain mail, chain mail. Chain mail"),
        (named("Old Tusk", ["Old Tusk"]), "Old Tusk, Old Tusk. Old Tusk"),
        (named("Bog Mother", ["the Bog Mother"]), "The Bog Mother, the Bog Mother. Bog Mother"),
        (named("Bob"), "Bob, Bob. Bob"),
    ],
)
def test_a_name_takes_its_article(name, shown):
    assert Text.of("{it:the}, {it:a}. {it}", it=name).render() == shown


def test_a_translation_uses_its_own_forms_of_a_name_and_never_the_english(tmp_path):
    toml = """
        "Hit {it}." = "Бьёт {it:acc}."
        "{n} {it}" = "{n} {it:counted}"
        "Rat" = { text = "Крыса", acc = "крысу", counted = "{n|крыса|крысы|крыс}" }
        "Bat" = "Мышь"
    """
    translate, rat = translator(tmp_path, "ru", toml), named("Rat", ["a rat"])
    names = (rat, named("Bat", ["a bat"]), named("Cat", ["a cat"]), Verbatim("Rat"))
    shown = [Text.of("Hit {it:the}.", it=it).render(translate) for it in names]
    assert shown == ["Бьёт крысу.", "Бьёт Мышь.", "Бьёт Cat.", "Бьёт Rat."]
    assert Text.of("{n} {it:plural}", n=5, it=rat).render(translate) == "5 крыс"


def test_a_translation_of_a_former_wording_serves_and_is_carried_over(tmp_path):
    reworded = '"New {n|# coin|# coins}." = ["Older.", "Old {n}."]\n"Both." = "Old."\n"Bare." = "Old {n}."'
    german = '"Old {n}." = "Alt {n}."\n"Old." = "Alt."\n"Both." = "Neu."'
    translate = translator(tmp_path, "de", german, reworded=reworded)
    assert Text.of("New {n|# coin|# coins}.", n=1).render(translate) == "Alt 1."
    assert (translate("Both."), translate("Bare.")) == ("Neu.", "Bare.")
    folder = write_mod(tmp_path, {"a.lua": 'return { "New {n|# coin|# coins}." }'})
    lines = write_template(folder, "de").path.read_text(encoding="utf-8")
    assert '# In English: New {n|# coin|# coins}.\n"New {n} coins." = "Alt {n}."' in lines


def test_scripts_give_definitions_lists_and_phrases_as_values_and_saves_keep_them(tmp_path):
    toml = """
        [item.knife]
        noun = ["a knife", "knives"]
        [item.excalibur]
        based_on = "knife"
    """
    game = board(tmp_path, "@.", toml, scripts={"locale/de.toml": '"north" = "Norden"\n", " = " / "'})
    source = """
        local knife, sword = game.def("item", "knife"), game.def("item", "excalibur")
        local way = { { text = "{n} {to}", values = { n = 2, to = "north" } }, "north" }
        game.win("{a:a}, {a:plural}, {b:the}: {way}", { a = knife, b = sword, way = way })
    """
    assert lua(game, source) == ["A knife, knives, Excalibur: 2 north, north"]
    game.save(tmp_path / "save.json")
    loaded = Game.load(game.content, tmp_path / "save.json")
    assert loaded.digest() == game.digest() and play(loaded, "")["log"] == game.report()["log"]
    assert loaded.scene().ending.render(game.content.catalog.translator("de")).endswith("2 Norden / Norden")


def test_phrases_that_multiply_are_refused_from_scripts_and_from_saves(tmp_path):
    game = board(tmp_path, "@.")
    source = (
        'local p = "x" for _ = 1, 4 do p = { text = ("{a}"):rep(50), values = { a = p } } end game.say(p)'
    )
    failed = [event for event in game.run_snippet("demo", source) if event.name == "hookFailed"]
    assert "too long" in str(failed)
    phrase = "x"
    for _ in range(8):
        phrase = {"text": "{a}" * 50, "values": {"a": phrase}}
    game.save(path := tmp_path / "save.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"log": [phrase]}))
    with pytest.raises(SaveError, match="too long"):
        Game.load(game.content, path)
