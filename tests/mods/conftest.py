import zipfile
from textwrap import dedent

import pytest

from tilewright.errors import ContentError
from tilewright.mods.loader import ModRequest, load_catalog

# A core of their own keeps these tests quick, and apart from changes to the shipped art.
CORE = """
[tile.floor]
[tile.void]
walkable = false
[tile.wall]
walkable = false
tags = ["wall"]
[entity.hero]
hp = 10
slots = 2
[palette.main.colors]
k = "#000"
r = "#ff000080"
"""


class Workshop:
    """Writes mods into a folder and loads them."""

    def __init__(self, folder):
        self.folder = folder
        self.core = self.mod("core", CORE)

    @staticmethod
    def files(mod_id, content="", manifest="", files=None):
        head = f'id = "{mod_id}"\nname = "A mod"\nversion = "1.2.0"\napi = 1\n'
        written = {"mod.toml": head + dedent(manifest), "a.toml": dedent(content), **(files or {})}
        return {name: data.encode() if isinstance(data, str) else data for name, data in written.items()}

    def mod(self, mod_id, content="", manifest="", files=None, folder=None):
        root = self.folder / (folder or mod_id)
        for name, data in self.files(mod_id, content, manifest, files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        return root

    def zip(self, entries, method=zipfile.ZIP_DEFLATED):
        path = self.folder / "mod.zip"
        with zipfile.ZipFile(path, "w", method) as archive:
            for name, data in entries.items():
                archive.writestr(name, data)
        return path

    def load(self, *given, installed=(), shipped=(), **options):
        requests = [ModRequest(path, is_shipped=True) for path in (self.core, *shipped)]
        requests += [ModRequest(path, required=False) for path in installed]
        return load_catalog([*requests, *map(ModRequest, given)], **options)

    def problems(self, *given, **options):
        with pytest.raises(ContentError) as raised:
            self.load(*given, **options)
        return raised.value.problems

    def problem(self, *given, **options):
        problems = self.problems(*given, **options)
        assert len(problems) == 1, "\n".join(map(str, problems))
        return problems[0]


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path)


@pytest.fixture(scope="module")
def shared_workshop(tmp_path_factory):
    return Workshop(tmp_path_factory.mktemp("mods"))
