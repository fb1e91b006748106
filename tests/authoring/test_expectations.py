import pytest
import tomli

from tilewright.authoring.checks.expectations import mismatches

REPORT = {
    "turn": 1,
    "prompt": None,
    "player": {
        "hp": 0,
        "inventory": [None, {"type": "demo:coin", "count": 2}, None, None],
        "statuses": {"demo:wet": 3},
    },
    "targets": [[4, 1], [2, 2]],
    "entities": [{"type": "other:rat", "x": 1}],
    "log": ["One.", "Two.", "Three."],
}


def faults(expect):
    return [str(each) for each in mismatches(tomli.loads(expect), REPORT, "demo")]


@pytest.mark.parametrize(
    "expect",
    [
        "prompt = false",
        "player.inventory = [false, { type = 'coin' }]",
        "player.inventory = [false, { type = 'demo:coin' }, false, false]",
        "player.inventory = { 1.count = 2, -1 = false, length = 4, has.type = 'coin', lacks.type = 'key' }",
        "player.statuses = { wet = 3, has = 'wet', lacks = 'dry', length = 1 }",
        "targets = { has = [4, 1], lacks = [1, 4] }",
        "targets.has = [[2, 2], [4, 1]]",
        "log = ['One.', 'Three.']",
        "log = { has = ['Three.', 'One.'], lacks = 'Four.', -1 = 'Three.' }",
    ],
)
def test_what_matches(expect):
    assert faults(expect) == []


@pytest.mark.parametrize(
    ("expect", "fault"),
    [
        ("turn = true", "turn: expected true, but it is 1."),
        ("turn = '1'", 'turn: expected "1", but it is 1.'),
        ("player.hp = false", "player.hp: expected false, but it is 0."),
        ("prompt = {}", "prompt: expected {}, but it is null."),
        ("trun = 1", "trun: the report has no such key here. Did you mean 'turn'?"),
        ("player.inventory = [false]", "player.inventory: expected a list of 1"),
        ("player.inventory = [false, { count = 3 }]", "player.inventory[1].count: expected 3, but it is 2."),
        ("player.statuses.lacks = 'wet'", "player.statuses.lacks: expected nothing like"),
        ("entities = []", "entities: expected a list of 0"),
        ("entities = [{}, false]", "entities: expected a list of 2"),
        ("entities = [{ type = 'rat' }]", 'entities[0].type: expected "rat", but it is "other:rat".'),
        (
            "entities.lacks.typ = 'rat'",
            "entities.lacks.typ: the report has no such key here. Did you mean 'type'?",
        ),
        (
            "entities.lenght = 1",
            "entities.lenght: this is a list, which has no such key. Did you mean 'length'?",
        ),
        ("entities.1.x = 1", "entities[1]: expected"),
        ("targets.has = [1, 4]", "targets.has: expected an element like [1, 4]"),
        ("targets.lacks = [[9, 9], [4, 1]]", "targets.lacks: expected nothing like [4, 1]"),
        ("log = ['Two.', 'One.']", 'log[1]: expected "One." after the lines before it'),
        ("log = ['One.', 'One.']", "log[1]: expected"),
        ("log = ['One']", 'log[0]: expected "One" in the log'),
    ],
)
def test_what_does_not(expect, fault):
    (found,) = faults(expect)
    assert found.startswith(fault)
