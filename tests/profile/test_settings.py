from tilewright.profile.settings import Settings


def test_a_bad_value_falls_back_alone_and_the_file_is_kept(home):
    text = 'volume = 900\nfullscreen = true\nlater_version = "x"\n'
    (home / "settings.toml").write_text(text, encoding="utf-8")
    settings = Settings.load()
    assert (settings.volume, settings.fullscreen) == (70, True)
    assert "`volume`" in settings.complaints[0]
    settings.save()
    assert (home / "settings.damaged-1.toml").read_text(encoding="utf-8") == text
    assert Settings.load().complaints == []
    assert "later_version" in (home / "settings.toml").read_text(encoding="utf-8")


def test_a_misspelt_setting_is_pointed_out(home):
    (home / "settings.toml").write_text("volum = 10", encoding="utf-8")
    assert "Did you mean 'volume'?" in Settings.load().complaints[0]


def test_a_copy_writes_only_what_it_changed_down_to_one_mod_or_key(home):
    text = 'volume = 5\n[mods]\nold = true\nstays = true\n[keys]\nwait = ["Z"]\n'
    (home / "settings.toml").write_text(text, encoding="utf-8")
    one, other = Settings.load(), Settings.load()
    one.mods["hunger"], one.keys["use"], one.language = True, ["E"], "fr"
    del one.mods["old"]
    one.save()
    other.volume, other.mods["stays"], other.keys = 30, False, {"drop": ["Q"]}
    other.save()
    one.fullscreen = True
    one.save()
    merged = Settings.load()
    assert (merged.volume, merged.language, merged.fullscreen) == (30, "fr", True)
    assert (merged.mods, merged.keys) == ({"stays": False, "hunger": True}, {"use": ["E"], "drop": ["Q"]})


def test_a_file_that_was_damaged_meanwhile_is_kept_and_costs_no_setting(home):
    Settings(volume=5).save()
    settings = Settings.load()
    (home / "settings.toml").write_text("volume = ", encoding="utf-8")
    settings.language = "fr"
    settings.save()
    assert (Settings.load().volume, Settings.load().language) == (5, "fr")
    assert (home / "settings.damaged-1.toml").read_text(encoding="utf-8") == "volume = "
