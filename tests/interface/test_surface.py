from interface.surface import recorded, surface


def test_no_public_name_disappears_and_each_new_one_is_recorded():
    now, promised = surface(), recorded()
    assert sorted(promised - now) == [], "Mods and programs rely on these. Bring them back."
    assert sorted(now - promised) == [], "If these are meant to last, run: python tests/interface/surface.py"
