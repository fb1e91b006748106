"""Follows the tutorial as a reader would. In its output, `...` stands for anything."""

import re
import shlex
from pathlib import Path

from tests.support import ROOT

from tilewright.window import launch

STEP = re.compile(
    r"this\s+as\s+`(?P<path>[^`]+)`:\s+```\w+\n(?P<text>.*?)```"
    r"|```console\n(?P<console>.*?)```"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`",
    re.DOTALL,
)


def test_every_step_of_the_tutorial(cli, monkeypatch):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    assert "```" not in STEP.sub("", page), "a block of code is not part of any step"
    played = []
    monkeypatch.setattr(launch, "open_window", lambda _, game, **__: played.append(game.scenario))
    for step in STEP.finditer(page):
        if step["path"]:
            Path(step["path"]).write_text(step["text"], encoding="utf-8")
        elif step["edited"]:
            path = Path(step["edited"])
            path.write_text(
                path.read_text(encoding="utf-8").replace(step["old"], step["new"]), encoding="utf-8"
            )
        for command, expected in re.findall(r"\$ tilewright (.*)\n((?:[^$].*\n)*)", step["console"] or ""):
            status, out, err = cli(*shlex.split(command))
            pattern = ".*".join(map(re.escape, expected.strip().split("...")))
            assert re.fullmatch(pattern, (err + out).strip(), re.DOTALL), f"{command}\n{err}{out}"
            assert status == ("Did you mean" in expected)
    assert played == ["cellar:main", "cellar:deep", "cellar:deep"]
