"""`ask`, and the rows of a menu."""

from typing import Any

from tilewright.errors import suggestion
from tilewright.mods.text import LONGEST_PHRASE
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.turn import callbacks
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import THING_KINDS, function
from tilewright.scripting.api.things import expect_callback
from tilewright.scripting.bridge import Bridge, with_lists
from tilewright.world.world import Prompt, Row, Thing

_ROW_KEYS = ("text", "values", "id", "detail", "sprite", "enabled")


@function(*THING_KINDS, changes=True, takes_names=True, is_slow=True)
def ask(bridge: Bridge, self: Thing, text: object, options: object, settings: object | None) -> None:
    checks.present(self)
    if not isinstance(options, dict) or not isinstance(with_lists(options), list):
        raise RuleError('the options must be a list, such as { "Yes", "No" }')
    given = [options[number] for number in sorted(options)]
    answers = tuple(checks.phrase(bridge, option) for option in given)
    rows = tuple(_row(bridge, number, option) for number, option in enumerate(given, 1))
    action = callbacks.asking_action(bridge.play)
    if len(answers) > 1 and not action:  # With one, the prompt is a notice.
        expect_callback(bridge, self, "onChoice")
    question, rows = checks.phrase(bridge, text), rows if set(rows) != {Row()} else ()
    prompt = Prompt(self.id, bridge.mod, question, answers, rows, _can_cancel(bridge, settings), action)
    callbacks.open_prompt(bridge.play, self, prompt)


def _row(bridge: Bridge, number: int, option: Any) -> Row:
    if not isinstance(option, dict):
        return Row()
    # A row may be a script's own record, with any other keys.
    for key in option:
        if key not in _ROW_KEYS and (advice := suggestion(str(key), _ROW_KEYS)):
            bridge.warnings.add(f"a row of a menu has no '{key}'.{advice}")
    id, detail, sprite = with_lists(option.get("id")), option.get("detail"), option.get("sprite")
    if type(id) not in (str, int, type(None)) or len(str(id)) > LONGEST_PHRASE:
        raise RuleError(f"the id of row {number} must be a whole number or a short text")
    if not isinstance(sprite, str | None):
        raise RuleError(f"the sprite of row {number} must be the name of a sprite")
    return Row(
        id,
        None if detail is None else checks.phrase(bridge, detail, option.get("values")),
        None if sprite is None else bridge.name("sprite", sprite),
        option.get("enabled") is not False,
    )


def _can_cancel(bridge: Bridge, settings: object) -> bool:
    if not isinstance(settings, dict | None):
        # Such an argument was once ignored, so it cannot be an error.
        bridge.warnings.add("the settings of ask must be a table, such as { cancel = true }.")
        return False
    for key in (settings or {}).keys() - {"cancel"}:
        bridge.warnings.add(f"ask has no setting '{key}'. Its only one is 'cancel'.")
    return (settings or {}).get("cancel", False) is not False
