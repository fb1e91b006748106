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
