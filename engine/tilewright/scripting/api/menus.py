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
    rows = tuple(_row(bridge, number, option) for number, option in enumerate(given, 1))
    answers = tuple(checks.phrase(bridge, option) for option in given)
    action = callbacks.asking_action(bridge.play)
    if len(answers) > 1 and not action:  # With one, the prompt is a notice.
        expect_callback(bridge, self, "onChoice")
    question, rows = checks.phrase(bridge, text), rows if set(rows) != {Row()} else ()
    can_cancel = checks.setting(bridge, "ask", settings, "cancel")
    prompt = Prompt(self.id, bridge.mod, question, answers, rows, can_cancel, action)
    callbacks.open_prompt(bridge.play, self, prompt)


def _row(bridge: Bridge, number: int, option: Any) -> Row:
    if not isinstance(option, dict):
        return Row()
    if "text" not in option:
        raise RuleError(f'row {number} needs a text, as in {{ text = "Rope", id = "rope" }}')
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
        bridge.sprite(sprite),
        option.get("enabled") is not False,
    )
