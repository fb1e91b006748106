from tests.interface.surface import recorded, surface


def test_no_public_name_disappears_and_each_new_one_is_recorded():
    now, promised = surface(), recorded()
    assert sorted(promised - now) == [], "Mods and programs rely on these. Bring them back."
    advice = "If these are meant to last, run: uv run python -m tests.interface.surface"
    assert sorted(now - promised) == [], advice
