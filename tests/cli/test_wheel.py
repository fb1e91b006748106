import json
import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder
from tests.support import ROOT

# One process for all the commands, since starting is most of the cost.
DRIVER = """
import contextlib, importlib.metadata, io, json, sys
import tilewright, tilewright.paths

(entry,) = importlib.metadata.distribution("tilewright").entry_points.select(name="tilewright")
results = []
for arguments in json.loads(sys.argv[1]):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            entry.load()(arguments)
        except SystemExit as ending:
            results.append([ending.code, out.getvalue()])
print(json.dumps([tilewright.__file__, str(tilewright.paths.shipped_folder()), results]))
"""


def test_the_wheel_plays_the_shipped_games_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    games = ["grinch:classic", "david:trail", "wilds:adventure"]
    commands = [["run", game, "--moves", "up down left right", "--json"] for game in games]
    commands += [["new", "mine"], ["test", "mine"], ["mods", "list"]]
    done = subprocess.run(
        [sys.executable, "-c", DRIVER, json.dumps(commands)],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    package, packs, results = json.loads(done.stdout)
    assert package.startswith(str(site)) and packs.startswith(str(site.resolve()))
    assert [status for status, _ in results] == [0] * len(commands)
    for game, (_, out) in zip(games, results, strict=False):
        assert json.loads(out)["scenario"] == game and json.loads(out)["turn"] > 0
    assert "tollgate" in results[-1][1]
