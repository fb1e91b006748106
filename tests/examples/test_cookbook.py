"""Follows each recipe of the cookbook, in a mod fresh from `tilewright new`."""

import re
from pathlib import Path

import pytest
from PIL import Image
from tests.support import ROOT

PAGE = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])
FILE = re.compile(r"Save\s+this\s+as\s+`([^`]+)`:\s+```\w+\n(.*?)```", re.DOTALL)
PICTURE = re.compile(r"`(\w+\.png)`,\s+at\s+least\s+(\d+)\s+by\s+(\d+)")


@pytest.fixture(params=RECIPES)
def recipe(request, command, core_alone, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("new", "my_mod")
    text = RECIPES[request.param]
    assert "```" not in FILE.sub("", text), "a block of code is not saved anywhere"
    for path, source in FILE.findall(text):
        Path("my_mod", path).write_text(source, encoding="utf-8")
    for path, width, height in PICTURE.findall(text):
        Image.new("RGB", (int(width), int(height)), "red").save(Path("my_mod", path))
    return text


def test_the_recipe_passes_its_test_and_check(recipe, command):
    (name,) = re.findall(r"^\[test\.(\w+)\]", recipe, re.MULTILINE)
    assert f"ok     my_mod:{name}" in command("test", "my_mod")
    assert "no problems" in command("check", "my_mod")
