"""Runs the examples in the manual. The tutorial and the page on testing have tests of their own."""

import re
import shlex

import pytest
from PIL import Image
from tests.audio.listening import tone
from tests.support import ROOT, board, load_mods, lua, play, write_mod

from tilewright import Game, load_content, paths
from tilewright.cli import main
from tilewright.mods.pictures import sprite_frames
from tilewright.profile.settings import Settings
from tilewright.search.solver import solve

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert text.startswith("# ")
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\(([^)\s]+)\)", text)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", ["commands.md", "examples.md", "looking-ahead.md", "saves.md"])
def test_the_commands_succeed(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("tilewright.window.launch.open_window", lambda *_, **__: None)
    lines = "".join(examples(page, "(?:sh|console)")).splitlines()
    assert lines
    for line in lines:
        program, *arguments = shlex.split(line.removeprefix("$ "), comments=True)
        with pytest.raises(SystemExit) as ending:
            main(arguments)
        assert (program, ending.value.code) == ("tilewright", 0), line


@pytest.mark.parametrize("page", ["playing.md", "controls.md"])
def test_the_settings(page):
    paths.settings_file().parent.mkdir(parents=True, exist_ok=True)
    paths.settings_file().write_text(examples(page, "toml")[0], encoding="utf-8")
    settings = Settings.load()
    assert settings.complaints == [] and "do:spells:blink" in settings.keys | settings.buttons


@pytest.mark.parametrize(("game", "level"), [("grinch", "yard"), ("david", "brook")])
def test_a_level_of_ones_own(tmp_path, game, level):
    (example,) = examples(f"{game}.md", "toml")
    mod = write_mod(tmp_path, {"level.toml": example}, id="my_mod", manifest=f'[depends]\n{game} = "*"')
    solution = solve(Game.new(load_mods(ROOT / "content" / game, mod), f"my_mod:{level}"))
    assert (solution.result, solution.problems) == ("won", ())


def test_the_python_example(capsys):
    (example,) = examples("python.md", "python")
    exec(example, {})
    assert "moved" in capsys.readouterr().out


def test_the_estimate(tmp_path):
    (example,) = examples("looking-ahead.md", "lua")
    legend = '">" = { tile = "core:floor", label = "exit" }'
    game = board(tmp_path, "@#>\n...", legend=legend, scenario='script = "e.lua"', scripts={"e.lua": example})
    solution = solve(game, goal=lambda game: game.play.world.player.y == 0 and game.play.world.player.x == 2)
    assert (solution.turns, solution.problems) == (4, ())


def test_the_manifest_patch_and_translation(tmp_path):
    (manifest, patch), (translation, reworded) = examples("mods.md", "toml"), examples("languages.md", "toml")
    files = {"mod.toml": manifest, "scripts/fishing.lua": "return {}", "locale/fr.toml": translation}
    files["locale/reworded.toml"] = reworded
    files["rod.toml"] = f"[item.rod]\n[enemy.rat]\nhp = 2\n{patch}"
    catalog = load_content([write_mod(tmp_path, files)]).catalog
    assert catalog.entity["fishing:big_rat"].tags == ("big",)
    entries = [entry.item or entry.loot for entry in catalog.loot["wilds:chest_common"].entries]
    assert entries == ["wilds:gear", "wilds:healing", "fishing:rod"]
    assert catalog.translator("fr")("Toll gate") == "Péage" and not catalog.warnings


def test_the_sandbox_examples(tmp_path):
    hidden, kept = examples("sandbox.md", "lua")
    script = f"{hidden}return {{ onTurnEnd = function()\n{kept}visits = visits + PRICES.apple\n"
    script += "game.say('step ' .. game.state.quest.step) end }"
    game = board(tmp_path, "@", scenario='script = "s.lua"', scripts={"s.lua": script})
    assert play(game, "wait")["log"] == ["step 2"]
    assert ["visits" in warning.message for warning in game.warnings] == [True]


def test_the_migration(tmp_path):
    (example,) = examples("saves.md", "lua")
    old = board(tmp_path, "@w", "[tile.well]\nstate = { buckets = 3 }", 'w = "well"')
    old.save(tmp_path / "old.json")
    newer = write_mod(tmp_path, {"m.lua": example}, manifest='script = "m.lua"', version="1.1.0")
    game = Game.load(load_mods(newer), tmp_path / "old.json")
    assert game.play.world.area.tile_at(1, 0).state == {"litres": 30}


def test_the_mechanics(tmp_path):
    files = {f"{number}.toml": text for number, text in enumerate(examples("mechanics.md", "toml"))}
    files |= {text.split()[1]: text for text in examples("mechanics.md", "lua")}
    game = board(tmp_path, "@#......", scenario='inventory = ["opal"]', scripts=files)
    report = play(game, "use do:demo:blink@2,0 do:demo:craft choose:1")
    assert (report["player"]["x"], report["player"]["stats"]["demo:mana"]) == (2, 7)
    assert (report["log"], report["options"]["demo:foes"]) == (["You make Rope."], 2)
    lua(game, "game.area:spawn('lynx', 4, 0) game.player:addStatus('tough')")
    assert play(game, "wait wait wait wait")["player"]["hp"] == report["player"]["hp"] - 3
    lua(game, "game.area:spawn('dog', 6, 0)")
    assert [one["type"] for one in play(game, "wait " * 6)["area"]["entities"]] == ["demo:dog"]
    assert game.errors == game.warnings == []


def test_the_worlds(tmp_path):
    forest, patch, band, links = examples("worlds.md", "toml")
    patch += band
    (generator,) = examples("worlds.md", "lua")
    rest = """
        "@" = { tile = "grass", player = true }
        [area.yard]
        map = "O@>"
        [area.cellar]
        map = "<"
        legend."<" = { tile = "stairs", label = "foot" }
        [tile.stairs]
        [tile.hole]
        [tile.fishing_spot]
        [grid.cave]
        biomes = ["thicket"]
        [biome.thicket]
        based_on = "wood"
        script = "thicket.lua"
        [scenario.yard]
        start = "yard"
    """
    files = {"forest.toml": forest, "patch.toml": patch, "links.toml": links + rest, "thicket.lua": generator}
    content = load_content([write_mod(tmp_path, files, manifest='[depends]\nwilds = "*"')])
    assert "demo:fishing_spot" in [one.tile for one in content.catalog.biome["wilds:meadow"].features]
    assert Game.new(content, "demo:ramble").report()["area"]["type"] == "demo:glade"
    assert play(Game.new(content, "demo:yard"), "right")["area"]["type"] == "demo:cellar"
    report = play(Game.new(content, "demo:yard"), "left")
    assert (report["area"]["biome"], report["errors"]) == ("demo:thicket", [])


def test_the_art(tmp_path):
    (tmp_path / "demo").mkdir()
    Image.new("RGB", (48, 16), "green").save(tmp_path / "demo" / "sheet.png")
    legend = 'm = "moss"\np = "pond"\n"|" = "post"\n"*" = "glint"'
    game = board(tmp_path, "mp@.|#*", "\n".join(examples("art.md", "toml")), legend)
    _, pond, _, _, post, _, glint = game.scene().squares[0]
    water, fringe = (sprite_frames(game.content.catalog, layer.sprite) for layer in pond.look.layers)
    assert len(water) == 2
    assert [fringe[0].getpixel((x, 8)) for x in (0, 15)] == [(0x5A, 0x66, 0x38, 255), (0, 0, 0, 0)]
    assert (post.look.layers[0].sprite, glint.ground[0].sprite) == ("demo:spark", "demo:post")


def test_the_boards_ghost_ogre_and_aimed_action(tmp_path):
    toml = [text for text in examples("board.md", "toml") if text.startswith("[enemy.")]
    legend = 'g = { tile = "core:floor", entity = "ghost" }\nO = { tile = "core:floor", entity = "ogre" }'
    scenario, scripts = 'directions = 8\nactions = ["bolt"]', {"bolt.lua": examples("board.md", "lua")[-1]}
    toml.append('[action.bolt]\nscript = "bolt.lua"')
    game = board(tmp_path, "@...\n.g..\n..O.\n....", "\n".join(toml), legend, scenario, scripts)
    assert game.report()["actions"] == [{"type": "demo:bolt", "targets": [[2, 2]]}]
    assert [one["hp"] for one in play(game, "do:demo:bolt@2,2")["area"]["entities"]] == [4, 17]


def test_the_boards_walk_to_an_item(tmp_path):
    legend = 'm = { tile = "core:floor", entity = "magpie" }\nk = { tile = "core:floor", item = "core:key" }'
    toml, scripts = '[entity.magpie]\nslots = 1\nscript = "m.lua"', {"m.lua": examples("board.md", "lua")[-2]}
    game = board(tmp_path, "m#k\n...\n@##", toml, legend, scripts=scripts)
    assert len(play(game, "wait wait wait")["area"]["items"]) == 1
    assert (play(game, "wait wait")["area"]["items"], game.errors) == ([], [])


def test_the_archer_closes_in_and_shoots(tmp_path):
    (archer,) = examples("rules.md", "toml")
    game = board(tmp_path, "@......a", archer, 'a = { tile = "core:floor", entity = "archer" }')
    report = play(game, "wait wait wait")
    assert (report["area"]["entities"][0]["x"], report["player"]["hp"]) == (5, 10)
    assert play(game, "wait")["player"]["hp"] == 9


def test_the_sounds_and_scores(tmp_path):
    (tmp_path / "demo" / "sounds").mkdir(parents=True)
    (tmp_path / "demo" / "sounds" / "splash.wav").write_bytes(tone(440, 0.1))
    catalog = load_mods(write_mod(tmp_path, {"audio.toml": "\n".join(examples("sound.md", "toml"))})).catalog
    assert {"demo:splash", "demo:chime"} <= catalog.sound.keys() and not catalog.warnings
    below = catalog.music["demo:lullaby_below"]
    assert (list(below.parts), below.beats) == (["tune", "heart"], 3)


def test_no_two_headings_of_the_content_reference_share_a_link():
    page = (ROOT / "docs" / "content-reference.md").read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.*)", page.lower(), re.MULTILINE)
    assert len(headings) == len(set(headings))
