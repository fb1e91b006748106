import json
from datetime import date

import pytest

from tilewright import Error
from tilewright.profile.records import SCORES_KEPT, Records, Run


def run(score, won=True, game_id=""):
    return Run(score=score, seed=1, day=date(2026, 1, 1), won=won, game_id=game_id)


def test_a_lowest_score_counts_only_after_a_win():
    records = Records.load()
    results = [records.add_run("a:b", one, "lowest") for one in (run(2, won=False), run(9), run(9), run(7))]
    assert results == [False, True, False, True]
    assert [one.score for one in Records.load().scores["a:b"]] == [7, 9, 9]


def test_a_game_has_one_entry_and_the_list_is_bounded():
    records = Records.load()
    for score in range(30):
        records.add_run("a:b", run(score, won=False, game_id=f"game {score // 2}"), "highest")
    assert [one.score for one in records.scores["a:b"]] == list(range(29, 0, -2))[:SCORES_KEPT]


def test_two_running_copies_keep_each_others_records():
    one, other = Records.load(), Records.load()
    one.meet("item", ["a:key"])
    one.add_run("a:b", run(5), "lowest")
    other.meet("item", ["a:bow"])
    assert Records.load().met == {"item": ["a:bow", "a:key"]}
    assert Records.load().best("a:b").score == 5


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"scores": {"a:b": [{"score": "many"}]}}'])
def test_a_damaged_file_is_told_of_and_kept(home, damage):
    (home / "records.json").write_bytes(damage)
    records = Records.load()
    assert "cannot be read" in records.complaint
    records.meet("item", ["a:key"])
    assert (home / "records.damaged-1.json").read_bytes() == damage
    assert Records.load().complaint is None


def test_a_failed_write_is_an_error_that_names_the_file(home):
    (home / "records.json").mkdir()
    with pytest.raises(Error, match=r"records\.json"):
        Records.load().meet("item", ["a:key"])


def test_a_file_from_before_badges_and_options_stays_whole(home):
    run = {"score": 12, "seed": 3, "day": "2026-01-01", "won": True, "reloaded": True, "modded": False}
    stored = {"scores": {"a:b": [{**run, "game_id": "a"}]}, "met": {"item": ["a:bow"]}}
    (home / "records.json").write_text(json.dumps(stored), encoding="utf-8")
    Records.load().earn(["a:cured"])
    stored["scores"]["a:b"][0]["options"] = {}
    assert json.loads((home / "records.json").read_bytes()) == {**stored, "badges": ["a:cured"]}
