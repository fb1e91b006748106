import json
import os
import plistlib
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from tests.support import ROOT, write_mod

from tilewright.authoring.standalone import bundle, freezer, icons, ingredients, licences
from tilewright.authoring.standalone.__main__ import build
from tilewright.authoring.standalone.runtime import INVENTORY, open_runtime


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def mods_in(folder):
    return [name.partition("-")[2].removesuffix(".zip") for name in names_in(folder / "content")]


@pytest.mark.usefixtures("no_trial_play")
def test_a_game_holds_core_the_mod_and_what_it_requires(tmp_path, command, run_command, download, game_mod):
    base = write_mod(tmp_path, {"LICENSE.txt": "Base's own terms."}, "base", 'license = "CC0"')
    unused = write_mod(tmp_path, {}, "unused")
    command("mods", "install", write_mod(tmp_path, {}, "bystander"))
    command("mods", "install", write_mod(tmp_path, {}, "david"))
    needs = '[depends]\nbase = "*"\ndavid = "*"\n[optional]\ngrinch = "*"'
    mod, game = game_mod(files={".git/config": "private"}, manifest=needs), tmp_path / "new" / "game"
    status, out, err = run_command(
        "export", mod, "-o", game, "--runtime", download(), "--mod", base, "--mod", unused
    )
    assert (status, err) == (0, "Left out, since they are optional: grinch.\n")
    assert "for Linux" in out and "Its program is demo." in out
    assert sorted(mods_in(game)) == ["base", "core", "david", "demo"]
    assert sorted(path.name for path in game.iterdir()) == [
        "LICENCES.txt",
        "README.txt",
        "_internal",
        "content",
        "demo",
        "demo.png",
    ]
    assert os.access(game / "demo", os.X_OK)
    held = [name for path in game.glob("content/*") for name in zipfile.ZipFile(path).namelist()]
    assert "david/scenarios.toml" in held and "demo/.git/config" not in held
    terms = (game / "LICENCES.txt").read_text(encoding="utf-8")
    assert all(words in terms for words in ("Licence: CC0", "Base's own terms.", "The runtime's terms."))


@pytest.mark.usefixtures("core_alone")
@pytest.mark.parametrize(
    ("id", "files", "cause"),
    [
        ("demo", {"more.toml": "[tile.x]\nwalkabel = true"}, "walkabel"),
        (
            "demo",
            {
                "s.toml": '[scenario.b]\nstart = "room"\nscript = "s.lua"',
                "s.lua": "return { onTurnEnd = function() error('boom') end }",
            },
            "boom",
        ),
        ("demo", {"game.toml": "[item.rock]"}, "nothing to play"),
        ("aux", {}, "Windows allows no program"),
        ("Content", {}, "cannot be named 'Content'"),
    ],
)
def test_an_unfit_mod_is_refused(tmp_path, run_command, download, game_mod, id, files, cause):
    mod = game_mod(files=files)
    (mod / "mod.toml").write_text((mod / "mod.toml").read_text().replace("demo", id))
    status, _, err = run_command("export", mod, "-o", tmp_path / "a" / "game", "--runtime", download())
    assert status == 1 and cause in err
    assert not (tmp_path / "a").exists()


@pytest.mark.usefixtures("core_alone", "no_trial_play")
class TestWithoutTheShippedGames:
    def test_nothing_of_a_players_is_taken_from_a_runtime(self, tmp_path, command, download, game_mod):
        runtime = download()
        for name in (
            "portable/saves/secret.json",
            "mods/secret/mod.toml",
            "_internal/secret.txt",
            "content/secret",
        ):
            (runtime / name).parent.mkdir(parents=True, exist_ok=True)
            (runtime / name).touch()
        command("export", game_mod(), "--output", tmp_path / "game", "--runtime", runtime)
        assert [name for name in names_in(tmp_path / "game") if "secret" in name] == []

    @pytest.mark.parametrize("name", ["d.zip", "d.tar.gz", "outer/d"])
    def test_a_runtime_may_be_packed_or_not(self, tmp_path, download, small_runtime, name):
        download(name)
        assert open_runtime(tmp_path / name.removesuffix("/d")) == small_runtime()

    def test_a_runtime_may_be_named_by_its_program(self, download, small_runtime):
        assert open_runtime(download(system="windows") / "tilewright.exe") == small_runtime("windows")

    def test_archives_keep_the_executable_bit(self, tmp_path, command, download, game_mod):
        mod, runtime = game_mod(), download()
        for name in ("Game.zip", "Game.tar.gz"):
            command("export", mod, "--output", tmp_path / name, "--runtime", runtime)
        with zipfile.ZipFile(tmp_path / "Game.zip") as zipped, tarfile.open(tmp_path / "Game.tar.gz") as tar:
            assert [one.filename for one in zipped.infolist() if one.external_attr >> 16 & 0o111] == [
                "Game/demo"
            ]
            assert [one.name for one in tar if one.mode & 0o111] == ["Game/demo"]

    def test_both_windows_programs_get_the_games_icon(self, tmp_path, command, download, game_mod):
        red = '[patch.sprite."core:icon"]\npalette = { r = "#ff0000" }\npixels = "r"'
        game = tmp_path / "game"
        command(
            "export", game_mod(files={"icon.toml": red}), "-o", game, "--runtime", download(system="windows")
        )
        for suffix in (".exe", ".com"):
            program = (game / f"demo{suffix}").read_bytes()
            assert program.endswith(suffix.encode())
            (tmp_path / "icon.ico").write_bytes(program.removeprefix(b"program"))
            with Image.open(tmp_path / "icon.ico") as icon:
                assert {icon.ico.getimage(size).getpixel((3, 3)) for size in icon.ico.sizes()} == {
                    (255, 0, 0, 255)
                }
        assert len(program) == len(b"program.com" + icons.blank_ico())

    def test_macos_gets_an_app_that_starts_the_program(self, tmp_path, command, download, game_mod):
        command("export", game_mod(), "-o", tmp_path / "game", "--runtime", download(system="macos"))
        inside = tmp_path / "game" / "demo.app" / "Contents"
        facts = plistlib.loads((inside / "Info.plist").read_bytes())
        start = inside / "MacOS" / facts["CFBundleExecutable"]
        assert os.access(start, os.X_OK) and (inside / "Resources" / facts["CFBundleIconFile"]).exists()
        assert (start.parent / start.read_text().split(")/")[1].strip('"\n')).samefile(
            tmp_path / "game" / "demo"
        )

    def test_only_a_new_or_empty_place_is_written(self, tmp_path, run_command, download, game_mod):
        mod, runtime = game_mod(), download()
        (tmp_path / "empty").mkdir()
        (tmp_path / "full").mkdir()
        for name in ("full/.keep", "file", "old.zip"):
            (tmp_path / name).write_text("mine")
        before = names_in(tmp_path)
        for name, cause in {
            "full": "exists",
            "file": "exists",
            "old.zip": "exists",
            "file/x": "cannot be written",
            mod / "out": "part of the mod",
        }.items():
            status, _, err = run_command("export", mod, "-o", tmp_path / name, "--runtime", runtime)
            assert status == 1 and cause in err
        assert names_in(tmp_path) == before and (tmp_path / "old.zip").read_text() == "mine"
        assert run_command("export", mod, "-o", tmp_path / "empty", "--runtime", runtime).status == 0
        assert len([*(tmp_path / "empty").iterdir()]) == 6

    @pytest.mark.parametrize("name", ["empty", "new/game"])
    @pytest.mark.parametrize("step", ["write_bytes", "replace"])
    def test_a_full_disk_leaves_nothing(
        self, tmp_path, monkeypatch, run_command, download, game_mod, name, step
    ):
        mod, runtime, real = game_mod(), download(), getattr(Path, step)
        (tmp_path / "empty").mkdir()
        before, spare = sorted(tmp_path.rglob("*")), [0] * 2 * (name == "empty" or step == "write_bytes")

        def failing(*arguments):
            if not spare:
                raise OSError(28, "No space left on device")
            spare.pop()
            return real(*arguments)

        monkeypatch.setattr(Path, step, failing)
        status, _, err = run_command("export", mod, "-o", tmp_path / name, "--runtime", runtime)
        assert status == 1 and "no space left" in err
        assert sorted(tmp_path.rglob("*")) == before

    def test_an_unsound_runtime_is_explained(self, tmp_path, run_command, download, game_mod):
        mod, short, astray = game_mod(), download("short.tar.gz"), download("two/astray")
        short.write_bytes(short.read_bytes()[:150])
        (download("two/part") / "_internal/lib/python.so").unlink()
        facts = json.loads((astray / INVENTORY).read_bytes())
        (astray / INVENTORY).write_text(
            json.dumps({**facts, "files": [*facts["files"], "_internal/../../../x"]})
        )
        causes = {
            tmp_path / "absent": "cannot be read",
            mod: "is not a download",
            mod / "mod.toml": "is not a zip",
            short: "damaged",
            astray: "damaged",
            tmp_path / "two": "several downloads",
            tmp_path / "two/part": "lacks _internal/lib/python.so",
            download("old", version="0.9"): "is Tilewright 0.9",
        }
        for runtime, cause in causes.items():
            status, _, err = run_command("export", mod, "-o", tmp_path / "game", "--runtime", runtime)
            assert status == 1 and cause in err, runtime
        status, _, err = run_command(
            "export", mod, "-o", tmp_path / "game", "--runtime", download(engine="other")
        )
        assert status == 0 and "another build" in err

    def test_the_runtime_is_built_once(self, tmp_path, monkeypatch, run_command, small_runtime, game_mod):
        mod, runtimes = game_mod(), [small_runtime()]
        monkeypatch.setattr(freezer, "user_cache_path", lambda *_, **__: tmp_path / "cache")
        monkeypatch.setattr(freezer, "_frozen", runtimes.pop)
        monkeypatch.setattr(shutil, "which", lambda name: name)
        first, second = (run_command("export", mod, "-o", tmp_path / name) for name in "ab")
        assert (first.status, second.status, second.err) == (0, 0, "") and "Building" in first.err
        monkeypatch.setattr(freezer, "engine_digest", lambda: "edited")
        monkeypatch.setattr(freezer.util, "find_spec", lambda _: None)
        status, _, err = run_command("export", mod, "-o", tmp_path / "c")
        assert status == 1 and "needs PyInstaller" in err and "--runtime" in err


def test_the_download_holds_every_game_and_example(tmp_path, monkeypatch, small_runtime):
    monkeypatch.setattr(freezer, "own_runtime", lambda _: small_runtime())
    with bundle.archive_readers(build(tmp_path)) as readers:
        held = {name.partition("/")[2] for name in readers}
    manifests = [*ROOT.glob("content/*/mod.toml"), *ROOT.glob("mods/*/mod.toml")]
    assert held > {
        "tilewright",
        "docs/tutorial.md",
        *(path.relative_to(ROOT).as_posix() for path in manifests),
    }


def test_every_library_has_its_licence():
    sections = licences.of_runtime([]).split(licences.RULE + "\n")[1:]
    terms = {heading.split()[0]: text for heading, text in zip(sections[::2], sections[1::2], strict=True)}
    assert terms.keys() == {
        "Python",
        "Liberation",
        "pyinstaller",
        *(one.name for one in ingredients.libraries().values()),
    }
    assert "pytest" not in terms and "pymunk" in terms
    assert [name for name, text in terms.items() if len(text) < 400] == []


def test_the_engine_names_no_game():
    """Its source is in every export."""
    assert [
        path
        for path in ingredients.engine_files()
        if b"grinch" in (ingredients.ENGINE / path).read_bytes().lower()
    ] == []
