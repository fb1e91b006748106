"""Files as people save them, and the limits on what a mod may hold."""

import codecs
import io
import stat
import unicodedata
import zipfile

import pytest
from PIL import Image

from tilewright.errors import ContentError
from tilewright.mods.files import sources
from tilewright.mods.loader import read_manifest
from tilewright.mods.pictures import sprite_frames

CONTENT = """[tile.gate]
name = "Porte fermée 門"
script = "scripts/tür.lua"
[area.road]
map = '''
\t.+
\t..
'''
legend = { "." = "core:floor", "+" = "gate" }
"""
SCRIPT = "-- é\nreturn {}\n"
FORMS = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "tabs": lambda text: text.replace(" = ", "\t=\t").encode(),
}


@pytest.fixture
def clean(workshop):
    return workshop.files("m", CONTENT, files={"scripts/tür.lua": SCRIPT})


def assert_loaded(catalog):
    assert catalog.tile["m:gate"].name == "Porte fermée 門"
    assert catalog.tile["m:gate"].script == ("m:scripts/tür.lua",)
    assert catalog.mods["m"].lua == {"scripts/tür.lua": SCRIPT}
    assert [[square.tile for square in row] for row in catalog.area["m:road"].squares] == [
        ["core:floor", "m:gate"],
        ["core:floor", "core:floor"],
    ]


def png(width, height):
    picture = Image.new("RGB", (width, height), "blue")
    picture.putpixel((width - 1, 0), (255, 0, 0))
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def link_or_skip(link, target):
    try:
        link.symlink_to(target)
        # Wine says that it has made one, and has not.
        link.lstat()
    except OSError:
        pytest.skip("this account cannot make links")


@pytest.mark.parametrize("form", FORMS)
def test_every_unambiguous_form_loads_alike(workshop, clean, form):
    files = {name: FORMS[form](data.decode()) for name, data in clean.items()}
    assert_loaded(workshop.load(workshop.mod("m", files=files, folder="мой мод é")))


@pytest.mark.parametrize("path", ["'scripts\\tür.lua'", '"scripts\\tür.lua"', '"./scripts//tür.lua"'])
def test_paths_may_be_written_several_ways(workshop, clean, path):
    clean["a.toml"] = CONTENT.replace('"scripts/tür.lua"', path)
    assert_loaded(workshop.load(workshop.mod("m", files=clean)))


@pytest.mark.parametrize("file", ["a.toml", "mod.toml", "x.lua", "locale/fr.toml"])
@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_an_old_encoding_is_named(workshop, file, mark):
    problem = workshop.problem(workshop.mod("m", files={file: mark + "# one\n#é\n".encode("cp1252")}))
    assert (problem.file, problem.line) == (file, 2)
    assert "Save it as UTF-8" in problem.message


def test_a_markdown_fence_is_named(workshop):
    assert "Markdown fence" in workshop.problem(workshop.mod("m", "```toml\n[tile.a]\n```")).message


def test_hidden_files_and_tool_settings_are_not_content(workshop, clean):
    litter = dict.fromkeys([".git/x.toml", "._a.toml", "stylua.toml", "scripts/selene.toml"], "indent = 4")
    assert_loaded(workshop.load(workshop.mod("m", files=clean | litter)))


@pytest.mark.parametrize("prefix", ["", "./", "repo-main/mods/m/", "my mod/", "my mod\\"])
def test_a_zip_may_have_a_folder_and_litter(workshop, clean, prefix):
    entries = {unicodedata.normalize("NFD", prefix + name): data for name, data in clean.items()}
    path = workshop.zip(entries | {"__MACOSX/my mod/._a.toml": b"\0\5", ".DS_Store": b"\0"})
    assert_loaded(workshop.load(path))
    assert read_manifest(path).version == "1.2.0"


def test_a_repository_may_hold_more_than_the_mod(workshop, clean):
    entries = {f"repo-main/m/{name}": data for name, data in clean.items()}
    others = {"repo-main/tile.toml": "?", "repo-main/tests/broken/mod.toml": "?"}
    assert_loaded(workshop.load(workshop.zip(entries | others)))


@pytest.mark.parametrize(
    ("name", "text", "warnings"),
    [
        ("pyproject.toml", '[project]\nname = "x"\n[tool.poetry]\nname = "x"', 0),
        ("tools/Cargo.toml", '[package]\nname = "x"\n[[test]]\nname = "y"', 0),
        ("ruff.toml", "line-length = 100", 0),
        ("docs/book.toml", '[book]\nsrc = "."\n[output.html]\ntheme = "a"', 1),
        ("cliff.toml", "[git]\nfilter_commits = true", 1),
    ],
)
def test_the_toml_of_other_tools_is_passed_over(workshop, clean, name, text, warnings):
    for mod in (workshop.mod("m", files=clean | {name: text}), workshop.zip(clean | {name: text})):
        catalog = workshop.load(mod)
        assert [each.file for each in catalog.warnings] == [name] * warnings


@pytest.mark.parametrize("name", ["more.toml", "cargo.toml"])
def test_content_is_content_under_any_name(workshop, name):
    assert "m:crate" in workshop.load(workshop.mod("m", files={name: "[item.crate]"})).item
    for text in ("[itme.crate]\nstack = 2", "[Items.crate]", "[item.crate]\n[tool.ruff]"):
        assert "unknown kind" in workshop.problem(workshop.mod("m", files={name: text})).message


@pytest.mark.parametrize("text", ["[monster.rat]\nhp = 2", "[rat]\nhp = 2", "hp = 2", "[depends]\nx = '*'"])
def test_what_is_meant_as_content_is_not_passed_over(workshop, text):
    assert not workshop.problem(workshop.mod("m", files={"more.toml": text})).is_warning


def test_a_zip_from_macos_has_unmarked_utf8_names(workshop, clean):
    path = workshop.zip({name.replace("ü", "QQ"): data for name, data in clean.items()})
    path.write_bytes(path.read_bytes().replace(b"tQQr", "tür".encode()))
    assert_loaded(workshop.load(path))


@pytest.mark.parametrize("name", ["../x.toml", "a/../../x.txt", "/x.lua", "C:/x.lua", "..\\x.toml"])
def test_a_zip_entry_cannot_leave_the_mod(workshop, clean, name):
    assert "leads outside" in workshop.problem(workshop.zip(clean | {name: ""})).message


def test_a_link_in_a_zip_is_refused(workshop, clean):
    entry = zipfile.ZipInfo("b.toml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    problem = workshop.problem(workshop.zip(clean | {entry: "../core/a.toml"}))
    assert (problem.file, "link" in problem.message) == ("b.toml", True)


@pytest.mark.parametrize(("name", "target"), [("b.toml", "a.toml"), ("x.lua", "a.toml"), ("more", ".")])
def test_a_link_cannot_leave_the_folder(workshop, name, target):
    root = workshop.mod("m")
    link_or_skip(root / name, workshop.core / target)
    problem = workshop.problem(root)
    assert (problem.file, "outside" in problem.message) == (name, True)


def test_links_inside_the_folder_and_to_the_folder_work(workshop):
    root = workshop.mod("m", files={"real.lua": SCRIPT})
    link_or_skip(root / "alias.lua", root / "real.lua")
    link_or_skip(root / "loop", root)
    link_or_skip(workshop.folder / "linked", root)
    assert workshop.load(workshop.folder / "linked").mods["m"].lua == {
        "alias.lua": SCRIPT,
        "real.lua": SCRIPT,
    }


def test_a_mod_reads_only_its_own_files(workshop):
    read = workshop.load(workshop.mod("m", files={"notes.txt": "hi"})).mods["m"].read
    assert read("notes.txt") == b"hi"
    with pytest.raises(sources.SourceError, match="no file"):
        read("../core/mod.toml")


def test_what_is_not_a_mod_says_why(workshop, clean):
    def reason(path):
        with pytest.raises(ContentError) as raised:
            read_manifest(path)
        return str(raised.value)

    root = workshop.mod("m", folder="outer/m")
    assert "no such folder" in reason(workshop.folder / "absent")
    assert "'m/mod.toml'" in reason(root.parent)
    assert "Name the folder" in reason(root / "mod.toml")
    assert "not a zip" in reason(root / "a.toml")
    assert "several mods" in reason(workshop.zip({"a/mod.toml": "", "b/mod.toml": ""}))
    assert "Deflate" in reason(workshop.zip(clean, zipfile.ZIP_BZIP2))
    (root / "mod.toml").rename(root / "mod.toml.txt")
    assert "'mod.toml.txt'" in reason(root)


def test_a_damaged_zip_entry_is_named(workshop, clean):
    path = workshop.zip(clean, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"Porte", b"Forte"))
    problem = workshop.problem(path)
    assert (problem.file, "damaged" in problem.message) == ("a.toml", True)


def test_sizes_and_counts_are_limited(workshop, clean, monkeypatch):
    large = workshop.zip(clean | {"b.toml": "#" * (sources.LARGEST_TEXT_FILE + 1)})
    assert "limit is 4 MB" in workshop.problem(large).message
    monkeypatch.setattr(sources, "LARGEST_ZIP", sources.MEGABYTE)
    assert "1 MB unpacked" in workshop.problem(large).message
    monkeypatch.setattr(sources, "MOST_FILES", 2)
    assert "too many files" in workshop.problem(workshop.zip(clean)).message
    assert "too many files" in workshop.problem(workshop.mod("m", files=clean)).message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png(1, 1)[:16] + bytes([0, 1, 0, 0] * 2), "65536x65536, and the limit"),
        (png(32, 16)[:50], "damaged"),
        (png(31, 16), "1 column and 1 row"),
    ],
    ids=["huge", "cut short", "cell outside"],
)
def test_an_unfit_picture_is_refused(workshop, data, cause):
    root = workshop.mod("m", '[sprite.a]\nimage = "a.png"\ncell = [1, 0]', files={"a.png": data})
    assert cause in workshop.problem(root).message


def test_sprites_become_pictures(workshop):
    content = """
        [sprite]
        drawn.frames = ["\\n  k.\\n  rk\\n", "kk\\nkk"]
        own = { pixels = "x", palette = { x = "#123456" } }
        whole.image = "a.png"
        cut = { image = "a.png", cells = [[0, 0], [1, 0]], cell_size = [2, 1] }
    """
    catalog = workshop.load(workshop.mod("m", content, files={"a.png": png(4, 1)}))

    def pixels(name):
        return [frame.tobytes().hex(" ", 4) for frame in sprite_frames(catalog, name)]

    assert pixels("m:drawn") == ["000000ff 00000000 ff000080 000000ff", " ".join(["000000ff"] * 4)]
    assert pixels("m:own") == ["123456ff"]
    assert pixels("m:whole") == ["0000ffff 0000ffff 0000ffff ff0000ff"]
    assert pixels("m:cut") == ["0000ffff 0000ffff", "0000ffff ff0000ff"]
