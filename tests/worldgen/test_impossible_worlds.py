import pytest

from tilewright.errors import ContentError

LAND = '[grid.land]\nbiomes = ["field"]\n'
OTHER = "[grid.other]\n"
LINK = '[area.a]\nmap = ">"\nlegend.">" = { tile = "grass", link = { grid = "other"%s } }\n'
SEALED = '[area.a]\nmap = """\n###\n#k#\n###\n"""\nlegend = { "#" = "tree", k = "core:chest" }'

# The TOML, the text on the line that is blamed, and part of the message.
CASES = [
    ('[biome.b]\nground = "tree"', "ground", "unwalkable"),
    ('[biome.b]\npath = "pond"', "path", "unwalkable"),
    ('[biome.b]\nwalls = ["sand"]', "walls", "cannot close a border"),
    ('[biome.b]\nwalls = ["core:door"]', "walls", "cannot close a border"),
    ('[biome.b]\nwalls = ["tre"]', "walls", "tree"),
    ("[biome.b]\nopenings = 0", "openings", "at least 1"),
    ('[biome.b]\npatches = [{ tile = "pond", size = 5000 }]', "patches", "at most 100"),
    ('[biome.b]\npatches = [{ tile = "core:chest" }]', "patches", "out of reach"),
    ("[biome.b]\nfeatures = [{ chance = 5 }]", "features", "needs a `tile`"),
    ('[biome.b]\nfeatures = [{ tile = "tree", item = "core:key" }]', "features", "cannot be taken"),
    ('[biome.b]\nenemies = ["core:hero"]', "enemies", "not hostile"),
    (f'[biome.b]\ntemplates = ["a"]\n{SEALED}', "#k#", "cannot be reached"),
    ('[tile.t]\nreplaceable = "tree"', "replaceable", "unwalkable"),
    (LAND + "columns = [1, 3]", "columns", "entered at 0, 0"),
    (LAND + 'rim = "sand"', "rim", "cannot close"),
    (LAND + "difficulty = { min = 5, max = 2 }", "difficulty", "above"),
    (LAND + "difficulty = { steps = [] }", "difficulty", "steps"),
    (LAND + "size = [9, 9]", 'grid = "land"', "share one size"),
    (OTHER + 'biomes = ["field"]\nsize = [4, 9]', "size", "at least 5"),
    (OTHER + 'biomes = [{ biome = "field", min_distance = 3, max_distance = 1 }]', "biomes", "nowhere"),
    (LAND + 'placed = [{ area = "home" }]', "placed", "either `at` or `distance`"),
    (LAND + 'rows = [0, 0]\nplaced = [{ area = "home", at = [0, 1] }]', "placed", "outside"),
    (
        LAND + 'rows = [0, 0]\ncolumns = [0, 1]\nplaced = [{ area = "home", distance = 2 }]',
        "placed",
        "no free",
    ),
    (LAND + 'placed = [{ area = "home", distance = 2, biome = "desert" }]', "placed", "not one of"),
    (OTHER + 'placed = [{ area = "home", distance = 2 }]', "placed", "nothing would lead"),
    (
        OTHER + 'placed = [{ area = "home", at = [0, 0] }, { area = "legend", at = [1, 0] }]',
        "placed",
        "one size",
    ),
    (
        OTHER + 'placed = [{ area = "home", at = [1, 0] }, { area = "home", at = [1, 0] }]',
        "placed",
        "already",
    ),
    (
        OTHER + 'placed = [{ area = "legend", at = [0, 0] }, { area = "a", at = [1, 0] }]\n'
        '[area.a]\nbased_on = "legend"\nmap = "s"',
        "placed",
        "its own type",
    ),
    (LINK % "" + OTHER, "link", "no area at 0, 0"),
    (LINK % ', label = "x"' + OTHER + 'biomes = ["field"]', "link", "no labels"),
    (LINK % ", x = 0, y = 3" + OTHER + 'biomes = ["field"]', "link", "not inside"),
    (LINK % "" + OTHER + 'placed = [{ area = "legend", at = [0, 0] }]', "link", "no player square"),
]


@pytest.mark.parametrize(("toml", "blamed", "message"), CASES)
def test_it_is_one_error_at_its_line(worlds, tmp_path, toml, blamed, message):
    with pytest.raises(ContentError) as raised:
        worlds.content(toml)
    (problem,) = raised.value.problems
    assert message in problem.message
    assert (
        blamed in (tmp_path / "demo" / problem.file).read_text(encoding="utf-8").split("\n")[problem.line - 1]
    )
