"""The line over the board: a hint, a warning, or what the keys do just now."""

from tilewright.mods.text import Text
from tilewright.rules.moves.notation import parse_move
from tilewright.session.buttons import D_PAD
from tilewright.session.game_commands import GAME
from tilewright.view.scene import Scene
from tilewright.window.play.inventory import PACK, InventoryBox
from tilewright.window.play.pointer import Pointer
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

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


def _in_words(notice: Text, advice: str | None, scene: Scene) -> Text:
    """A hint, since a player at the window never types a move. Any other notice is left as it is."""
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


def current_notice(table: Tabletop, box: InventoryBox, pointer: Pointer) -> Words | None:
    label = table.app.bindings.label
    if notice := table.session.pilot.notice:
        return _in_words(notice, table.session.pilot.advice, table.session.scene)
    if table.app.bindings.pad and (prompts := _button_prompts(table, box, pointer)):
        return "    ".join(f"{button} {words.render(table.app.translate)}" for button, words in prompts)
    if action := pointer.action_aim.action:
        return Text.of("{action}.  Arrows or Tab: aim.  Enter: do it.  Esc: cancel.", action=action.look.name)
    if box.cursor is not None:
        return Text.of(
            "Enter: lift or put down.  {use}: use or take off.  {drop}: drop.  Esc: done.",
            use=label(GAME["use"]),
            drop=label(GAME["drop"]),
        )
    if pointer.cursor:
        return Text("Looking around.  Enter: walk there or use.  Esc: done.")
    if table.session.keeper.is_unsaved:
        return Text("The autosave is failing: this game is not being saved.")
    if notice := table.session.pilot.hope.notice(label(GAME["rewind"]), label(GAME["restart"])):
        return notice
    if table.session.pilot.is_clock_stopped:
        return Text("Real time! The clock starts when you move.")
    return None


def _button_prompts(table: Tabletop, box: InventoryBox, pointer: Pointer) -> list[tuple[str, Text]]:
    confirm, back, label = table.app.key_of("confirm"), table.app.key_of("back"), table.app.bindings.label
    if action := pointer.action_aim.action:
        return [(D_PAD, Text("Aim")), (confirm, Text(action.look.name)), (back, Text("Cancel"))]
    if box.cursor is not None:
        uses = [(label(PACK["use"]), Text("Use or take off")), (label(PACK["drop"]), Text("Drop"))]
        return [
            (confirm, Text("Lift") if box.carried is None else Text("Put down")),
            *uses,
            (back, Text("Done")),
        ]
    if pointer.cursor:
        return [(D_PAD, Text("Look around")), (confirm, Text("Walk there, or use")), (back, Text("Done"))]
    return []


def paint_notice(ui: Ui, table: Tabletop, words: Words, is_arranging: bool, card: Rect) -> None:
    """At the edge of the board that is further from the player, or under a heading over the pack."""
    board = table.places.board
    if card.overlaps(board):
        is_left = card.x <= board.x
        _, board = board.cut_left(card.right - board.x) if is_left else board.cut_right(board.right - card.x)
    width = min(ui.width_of(words), max(90, board.width - 24))
    height = min(3, len(ui.wrap(words, width))) * LINE + 6
    if is_arranging:
        board = board.cut_bottom(table.places.inventory.height)[1]
        heading = board.cut_bottom(height + 20)[0].cut_top(20)[0]
        ui.label(heading, Text("Arranging the pack"), colors.SKY, "centre", ui.title_size, is_outlined=True)
    is_low = not is_arranging and table.place_of().bottom > board.bottom - 70
    strip = (board.cut_top if is_low else board.cut_bottom)(height)[0]
    chip = ui.notice_place = strip.centred(width + 14, height)
    ui.box(chip, colors.INK, colors.SKY if is_arranging else colors.GOLD)
    ui.label(chip.inset(7, 3), words, align="centre")
