import pytest

from tilewright import UsageError
from tilewright.rules.moves.notation import split_moves


def test_moves_are_separated_by_spaces_or_commas_in_any_case():
    text = "W,a  S\nd,USE@3,4,wait, take:1@0,2 use@-1,0,Select:2 unequip:Helmet"
    assert split_moves(text) == [
        *("up", "left", "down", "right", "use@3,4", "wait", "take:1@0,2", "use@-1,0"),
        *("select:2", "unequip:helmet"),
    ]


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("rigth", "'right'"),
        ("use@3", "use@X,Y"),
        ("select:x", "select:N"),
        ("unequip:hat", "unequip:"),
        ("?", "wait"),
    ],
)
def test_an_unknown_move_is_named_with_advice(move, advice):
    with pytest.raises(UsageError) as caught:
        split_moves(f"up {move}")
    assert move in str(caught.value)
    assert advice in str(caught.value)
