import io
import zipfile

from tests.support import ROOT, load_mods, write_mod

from tilewright.authoring.archive import packed
from tilewright.authoring.editor.mod_changes import ModChange
from tilewright.authoring.watcher import Watcher


def test_an_ogg_file_is_packed_watched_and_kept_through_an_edit(tmp_path, core_alone):
    mod = write_mod(tmp_path, {"a.toml": '[sound.a]\nfile = "a.ogg"'})
    (mod / "a.ogg").write_bytes(tone := (ROOT / "tests/mods/tone.ogg").read_bytes())
    assert zipfile.ZipFile(io.BytesIO(packed(mod).data)).read("demo/a.ogg") == tone
    content = load_mods(mod)
    assert "demo:a" in ModChange(mod, content.requests).rehearse().catalog.sound
    watcher = Watcher(content)
    (mod / "a.ogg").write_bytes(tone + b"\0")
    assert watcher.changes() == {mod / "a.ogg"}
