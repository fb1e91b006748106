"""The settings and records in samples/ are as each release wrote them, and are never edited."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from tilewright.profile.records import Records
from tilewright.profile.settings import Settings


@pytest.fixture(params=sorted(Path(__file__).with_name("samples").iterdir()), ids=lambda path: path.name)
def sample(request, home):
    shutil.copytree(request.param, home, dirs_exist_ok=True)
    return request.param


def test_settings_are_understood_and_kept_whole(sample, home):
    stored = tomllib.loads((sample / "settings.toml").read_text(encoding="utf-8"))
    settings = Settings.load()
    assert (settings.complaints, settings.model_extra) == ([], {})
    assert {key: getattr(settings, key) for key in stored} == stored
    settings.volume = 1
    settings.save()
    written = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    assert {key: written[key] for key in stored} == {**stored, "volume": 1}


def test_records_are_understood_and_kept_whole(sample, home):
    stored = json.loads((sample / "records.json").read_bytes())
    records = Records.load()
    assert (records.complaint, records.model_extra) == (None, {})
    assert records.best("wilds:adventure").score == 120
    records.meet("item", ["wilds:torch"])
    stored["met"]["item"].append("wilds:torch")
    assert Records.load().model_dump() == Records.model_validate(stored).model_dump()
    written = json.loads((home / "records.json").read_bytes())
    for table, runs in stored["scores"].items():
        assert all(
            old.items() <= new.items() for old, new in zip(runs, written["scores"][table], strict=True)
        )
