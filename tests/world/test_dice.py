from collections import Counter

from tilewright.world.dice import Dice, seed_from


def test_the_stream_is_splitmix64():
    dice = Dice(0)
    assert [dice.next() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_between_includes_both_ends_and_nothing_else():
    dice = Dice(7)
    counts = Counter(dice.between(-1, 2) for _ in range(2000))
    assert sorted(counts) == [-1, 0, 1, 2]
    assert min(counts.values()) > 400


def test_weights_set_the_shares():
    dice = Dice(7)
    counts = Counter(dice.weighted("abc", [1, 0, 3]) for _ in range(2000))
    assert counts["b"] == 0
    assert 400 < counts["a"] < 600


def test_a_shuffle_reaches_every_order():
    dice = Dice(7)
    assert len({tuple(dice.shuffled("abc")) for _ in range(100)}) == 6


def test_separate_streams_differ_in_every_part():
    assert len({seed_from(1, "a", 0), seed_from(2, "a", 0), seed_from(1, "b", 0), seed_from(1, "a", 1)}) == 4
