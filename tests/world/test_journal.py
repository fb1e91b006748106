from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from tilewright.world.journal import Journal

WRITES = st.lists(st.tuples(st.sampled_from("spl"), st.integers(0, 2), st.none() | st.integers(0, 3)))


@given(WRITES)
def test_writes_flip_back_and_forth(writes):
    journal, thing, table, row = Journal(), SimpleNamespace(hp=9), {0: 9}, [9, 9, 9]

    def contents():
        return thing.hp, dict(table), list(row)

    before = contents()
    for kind, key, value in writes:
        if kind == "s":
            journal.set(thing, "hp", value)
        elif kind == "p":
            journal.put(table, key, value)
        else:
            journal.put_at(row, key, value)
    after = contents()
    redo = journal.flip(journal.commit())
    assert contents() == before
    undo = journal.flip(redo)
    assert contents() == after
    journal.revert(undo)
    assert contents() == before


def test_rolling_back_to_a_mark_keeps_what_came_before():
    journal, table = Journal(), {}
    journal.put(table, "kept", 1)
    mark = journal.mark()
    journal.put(table, "kept", None)
    journal.put(table, "lost", 2)
    journal.roll_back(mark)
    assert table == {"kept": 1}
