import pytest

from tilewright.errors import nearest, suggestion

NAMES = [
    *("damage", "heal", "maxHp", "onUse", "onStart", "onEvent", "onWalkedOn", "entity", "description"),
    *("select:N", "demo:rat", "core:wall", "demo:wall", "demo:iron_sword", "demo:health_potion"),
    *("scripts/gate.lua", "scripts/bell.lua", "lib.maze"),
]
LIKELY = {
    "damgae": "damage",
    "heel": "heal",
    "max_hp": "maxHp",
    "ONSTART": "onStart",
    "onWalk": "onWalkedOn",
    "entities": "entity",
    "desc": "description",
    "selct:1": "select:N",
    "rta": "demo:rat",
    "demo:rats": "demo:rat",
    "core:wal": "core:wall",
    "demo:wal": "demo:wall",
    "sword": "demo:iron_sword",
    "potion_health": "demo:health_potion",
    "gate": "scripts/gate.lua",
    "script/gaet.lua": "scripts/gate.lua",
    "lib.mazes": "lib.maze",
}
UNLIKELY = ["name", "onKey", "onEnter", "onTurnStart", "demo:bat", "demo:key", "scripts/door.lua", "", "_"]


@pytest.mark.parametrize(("wrong", "meant"), LIKELY.items())
def test_a_slip_gets_its_name(wrong, meant):
    assert nearest(wrong, NAMES) == meant


@pytest.mark.parametrize("wrong", UNLIKELY)
def test_another_word_gets_no_suggestion(wrong):
    assert suggestion(wrong, NAMES) == ""
