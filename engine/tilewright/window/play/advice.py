"""A hint in words, since a player at the window never types a move."""

from tilewright.mods.text import Text
from tilewright.rules.moves.notation import parse_move
from tilewright.view.scene import Scene

_SENTENCES = {
    Text("up"): Text("Hint: go up."),
    Text("down"): Text("Hint: go down."),
    Text("left"): Text("Hint: go left."),
    Text("right"): Text("Hint: go right."),
    Text("up-left"): Text("Hint: go up and left."),
    Text("up-right"): Text("Hint: go up and right."),
    Text("down-left"): Text("Hint: go down and left."),
    Text("down-right"): Text("Hint: go down and right."),
    Text("wait"): Text("Hint: wait a turn."),
}
_DEEDS = {
    "select": Text("select slot {n}"),
    "choose": Text("choose answer {n}"),
    "use": Text("use the selected item"),
    "drop": Text("drop the selected item"),
    "take": Text("take from the container"),
    "unequip": Text("take something off"),
    "swap": Text("rearrange the pack"),
    "merge": Text("rearrange the pack"),
    "cancel": Text("close the menu"),
}


def in_words(notice: Text, advice: str | None, scene: Scene) -> Text:
    """Any notice but a hint is left as it is."""
    if not advice or notice.values != (("move", advice),):
        return notice
    if notice.template == "Hint: {move}" and Text(advice) in _SENTENCES:
        return _SENTENCES[Text(advice)]
    move = parse_move(advice)
    words: Text | str = next((one.look.name for one in scene.actions if one.look.type == move.name), advice)
    if move.verb == "use" and move.numbers:
        words = Text("use the selected item on the marked square")
    elif move.verb in _DEEDS:
        words = Text.of(_DEEDS[move.verb].template, n=move.numbers[0] if move.numbers else "")
    return Text.of(notice.template, move=words)
