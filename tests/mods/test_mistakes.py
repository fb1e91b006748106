"""Each mistake gives exactly one problem, at the line marked `#!`, that names its cause."""

import pytest

HERO = '"@" = { tile = "core:floor", player = true }'
ROOM = f'[area.room]\nmap = "@."\n[area.room.legend]\n{HERO}\n"." = "core:floor"\n'
HEAD = 'id = "m"\nname = "M"\nversion = "1.0"\napi = 1\n'


def link(fields):
    return ROOM + f'">" = {{ tile = "core:floor", link = {{ {fields} }} }} #!'


CONTENT = {
    # Syntax
    "unquoted text": ("[tile.a]\nname = Gate #!", "Text goes in quotes"),
    "capital flag": ("[tile.a]\nwalkable = False #!", "small letters"),
    "curly quotes": ("[tile.a]\nname = “Gate” #!", "curly quotes"),
    "hard space": ('[tile.a]\nname\u00a0= "Gate" #!', "non-breaking"),
    "open quote": ('[tile.a]\nname = "Gate #!\nglyph = "g"', "closing quote"),
    "open single quote": ("[tile.a]\nname = 'Gate #!\nglyph = 'g'", "closing quote"),
    "open map": ("[area.a]\nmap = ''' #!\n...\n\n[tile.b]\n", "closing quotes"),
    "open map before another": ("[area.a]\nmap = ''' #!\n..\n[area.b]\nmap = '''\n..\n'''", "closing quotes"),
    "last single quote": ("[tile.a]\nname = 'Gate #!\nlight = 1\n", "closing quote"),
    "open list": ('[tile.a]\ntags = [ #!\n"a",\n', "closing ]"),
    "missing comma": ('[tile.a]\ntags = ["a" "b"] #!', "comma"),
    "open header": ("[tile.a #!\n", "not closed"),
    "unquoted patch name": ("[patch.tile.core:wall] #!\n", "goes in quotes"),
    "colon for equals": ('[tile.a]\nname: "A" #!', "`=`"),
    "unquoted legend key": (ROOM + '+ = "core:wall" #!', "needs quotes"),
    "key twice": ("[item.a]\nstack = 1\nstack = 2 #!\n", "set twice"),
    "table twice": ("[item.a]\n[item.a] #!\n", "defined twice"),
    "backslash": ('[tile.a]\nscript = "scripts\\gate.lua" #!', "forward slashes"),
    "endless nesting": ("[tile.a]\nstate.a = " + "[" * 5000 + "]" * 5000 + " #!", "nested too deeply"),
    "endless number": ("[item.a]\nstack = " + "9" * 5000 + " #!", "too long"),
    # Headers
    "plural kind": ('[tiles.a] #!\n[tile.b]\nreplaceable = "a"', "Did you mean 'tile'"),
    "no name": ('[tile]\nname = "A" #!\nglyph = "a"', "[tile.NAME]"),
    "no header": ('name = "A" #!', "outside any definition"),
    "double brackets": ("[[tile.a]] #!", "single brackets"),
    "own prefix": ('[tile."m:a"] #!', "Write [tile.a]"),
    "redefinition": ('[tile."core:wall"] #!', '[patch.tile."core:wall"]'),
    "patch without kind": ('[patch."core:wall"] #!\nname = "A"', "kind first"),
    "enemy and entity": ("[entity.a]\n[enemy.a] #!", "also at a.toml:1"),
    "depends in content": ('[depends] #!\ncore = "*"', "belongs in mod.toml"),
    # Keys and values
    "misspelt key": ("[tile.a]\nwalkabel = false #!", "Did you mean 'walkable'"),
    "british colour": ('[tile.a]\ncolour = "#fff" #!', "Did you mean 'color'"),
    "misspelt required key": ('[area.a]\nmapp = "." #!', "Did you mean 'map'"),
    "misspelt legend": ('[area.a]\nmap = "."\n[area.a.legnd] #!\n"." = "core:floor"', "'legend'"),
    "nested key": ("[item.a]\n[item.a.bonus]\narmor = 1 #!", "Did you mean 'armour'"),
    "id": ('[tile.a]\nid = "b" #!', "cannot be set"),
    "quoted number": ('[enemy.a]\nhp = "3" #!', "Remove the quotes"),
    "fraction": ("[enemy.a]\nhp = 2.5 #!", "whole number, not 2.5"),
    "number for flag": ("[tile.a]\nwalkable = 0 #!", "true or false"),
    "number for text": ("[tile.a]\nglyph = 1 #!", "Put it in quotes"),
    "text for list": ('[tile.a]\ntags = "wet" #!', "Write ['wet']"),
    "number for pair": ("[enemy.a]\nsize = 3 #!", "Write, say, [3, 3]"),
    "text for table": ('[enemy.a]\nbehaviours = ["flee"] #!', "{ kind = 'flee' }"),
    "counted inventory": (
        ROOM + '[item.a]\n[scenario.a]\nstart = "room"\ninventory = [{ item = "a", count = 2 }] #!',
        "once for each",
    ),
    "legend that replaces its parent's": (
        ROOM + '[area.b]\nbased_on = "room"\nlegend.x = "core:wall"\nmap = "@.x" #!',
        "'.', '@' from an earlier legend",
    ),
    "list element": ('[tile.a]\ntags = [\n"a",\n3, #!\n]', "an element of `tags`"),
    "too small": ("[item.a]\nstack = 0 #!", "at least 1"),
    "long glyph": ('[tile.a]\nglyph = "ab" #!', "one character"),
    "colour name": ('[tile.a]\ncolor = "red" #!', "a colour such as"),
    "unknown choice": ('[enemy.a]\nai = "chace" #!', "Did you mean 'chase'"),
    "second behaviour": (
        '[enemy.a]\n[[enemy.a.behaviours]]\nkind = "flee"\n[[enemy.a.behaviours]]\nkind = "shot" #!',
        "Did you mean 'shoot'",
    ),
    "missing key": ('[scenario.a] #!\nname = "A"', "needs the key `start`"),
    "backward span": ("[loot.a]\nentries = [{ count = [3, 1] }] #!", "Write [1, 3]"),
    "short span": ("[loot.a]\nentries = [{ count = [3] }] #!", "list of 2"),
    "two prizes": ('[item.i]\n[loot.b]\n[loot.a]\nentries = [{ item = "i", loot = "b" }] #!', "not both"),
    "date in state": ("[tile.a]\n[tile.a.state]\nborn = 2020-01-01 10:00:00 #!", "date"),
    "nan in data": ("[tile.a]\ndata.m.x = nan #!", "finite"),
    "huge number in state": ("[tile.a]\nstate = { n = 9223372036854775808 } #!", "64 bits"),
    "deep state": ("[tile.a]\nstate.a = " + "[" * 40 + "]" * 40 + " #!", "nested too deeply"),
    "data without mod": ("[tile.a]\ndata = { food = 3 } #!", "data.m.food"),
    # Names and files
    "misspelt name": ('[item.coin]\n[loot.a]\nalways = [{ item = "con" }] #!', "Did you mean 'coin'"),
    "missing prefix": (ROOM + '"x" = "wall" #!', "Did you mean 'core:wall'"),
    "wrong kind": (ROOM + '"x" = "coin" #!\n[item.coin]', "under [item]"),
    "name as key": ("[item.a]\n[item.a.inflicts]\nburn = 2 #!", "no status 'burn'"),
    "no dependency": ('[tile.a]\nsprite = "other:a" #!', "[depends]"),
    "misspelt mod": ('[tile.a]\nbased_on = "cor:wall" #!', "Did you mean 'core'"),
    "missing parent": ('[area.a]\nbased_on = "b" #!', "no area 'b'"),
    "parent cycle": ('[area.a]\nbased_on = "b"\n[area.b]\nbased_on = "a" #!', "m:b -> m:a -> m:b"),
    "inherited fault": ('[tile.a]\nlight = "x" #!\n[tile.b]\nbased_on = "a"', "whole number"),
    "inherited gap": ('[area.a] #!\n[area.b]\nbased_on = "a"', "needs the key `map`"),
    "missing script": ('[tile.a]\nscript = "gate.lua" #!', "Did you mean 'scripts/gate.lua'"),
    "letter case": ('[tile.a]\nscript = "Scripts/Gate.lua" #!', "letter case"),
    "path upward": ('[tile.a]\nscript = "../core/x.lua" #!', "outside the mod"),
    "drive": ("[tile.a]\nscript = 'C:\\mods\\x.lua' #!", "outside the mod"),
    "wrong suffix": ('[tile.a]\nscript = "fake.png" #!', "must be a .lua file"),
    "not a png": ('[sprite.a]\nimage = "fake.png" #!', "not a PNG"),
    "not a wav": ('[sound.a]\nfile = "fake.wav" #!', "not a WAV"),
    # Patches
    "patch of nothing": ('[patch.tile."core:wal"] #!\nname = "A"', "Did you mean 'core:wall'"),
    "patch value": ('[patch.tile."core:wall"]\nwalkable = "no" #!', "true or false"),
    "appended value": ('[patch.tile."core:wall"]\nappend.tags = [\n"a",\n1, #!\n]', "text in quotes"),
    "append to number": ('[patch.entity."core:hero"]\nappend.hp = 1 #!', "neither a list nor a table"),
    "append to unknown": ('[patch.tile."core:wall"]\nappend.tag = ["a"] #!', "Did you mean 'tags'"),
    "append to nothing": ('[tile.a]\nappend.tags = ["a"] #!', "only in a patch"),
    # Maps
    "not in legend": (
        f"[area.a]\nmap = '''\n\n  @\n  x #!\n'''\n[area.a.legend]\n{HERO}",
        "'x' (x = 0, y = 1)",
    ),
    "empty map": ('[area.a]\nmap = " " #!', "empty"),
    "wide map": (f'[area.a]\nmap = "{"." * 513}" #!', "limit is 512"),
    "tab in map": (f"[area.a]\nmap = '''\n@\t #!\n'''\n[area.a.legend]\n{HERO}", "tab"),
    "two players": (f"[area.a]\nmap = '''@\n@ #!\n'''\n[area.a.legend]\n{HERO}", "2 squares"),
    "long legend key": (ROOM + '"ab" = "core:wall" #!', "one character"),
    "legend without tile": (ROOM + '"r" = { entity = "core:hero" } #!', "has no `tile`"),
    "legend number": (ROOM + '"r" = 3 #!', "text in quotes or a table"),
    "shared square": (
        ROOM + '"r" = { tile = "core:floor", entity = "core:hero", player = true } #!',
        "one square",
    ),
    "no player": (
        '[area.a]\nmap = "."\nlegend = { "." = "core:floor" }\n[scenario.s]\nstart = "a" #!',
        "no square for the player",
    ),
    "full pockets": (
        ROOM + '[item.i]\n[scenario.s]\nstart = "room"\ninventory = ["i", "i", "i"] #!',
        "3 slots",
    ),
    "link to nowhere": (link(""), "either `area` or `grid`"),
    "link label": (link('area = "room", label = "door"'), "label 'door'"),
    "link position": (link('area = "room", x = 2, y = 0'), "which is 2x1"),
    "half a position": (link('area = "room", x = 1'), "both `x` and `y`"),
    "loot cycle": ('[loot.a]\nentries = [{ loot = "b" }]\n[loot.b]\nalways = [{ loot = "a" }] #!', "cycle"),
    # Sprites
    "blank sprite": ("[sprite.a] #!", "exactly one"),
    "two drawings": ('[sprite.a] #!\npixels = "k"\nframes = ["k"]', "exactly one"),
    "ragged sprite": ("[sprite.a]\npixels = '''\nkk\nk #!\nkk\n'''", "1 pixels wide"),
    "not in palette": ("[sprite.a]\nframes = [\n'''\nk\n''',\n'''\nk\nq #!\n''']", "palette: 'q'"),
    "uneven frames": ('[sprite.a]\nframes = [\n"k",\n"kk", #!\n]', "same size"),
    "palette number": ('[sprite.a]\npixels = "k"\npalette = 3 #!', "text in quotes or a table"),
    "palette colour": (
        '[sprite.a]\npixels = "k"\n[sprite.a.palette]\nk = "black" #!',
        "`palette.k` must be a colour",
    ),
}

MANIFESTS = {
    "no api": ('id = "m" #!\nname = "M"\nversion = "1.0"', "needs the key `api`"),
    "newer api": (HEAD.replace("api = 1", "api = 2 #!"), "newer Tilewright"),
    "id with a space": (HEAD.replace('"m"', '"my mod" #!'), "not a mod's id"),
    "bare version": (HEAD.replace('"1.0"', "1.0 #!"), "Put it in quotes"),
    "wordy version": (HEAD.replace('"1.0"', '"first" #!'), "not a version"),
    "misspelt table": (HEAD + '[depend] #!\ncore = "*"', "Did you mean 'depends'"),
    "list of dependencies": (HEAD + 'depends = ["core"] #!', "must be a table"),
    "caret range": (HEAD + '[depends]\ncore = "^1.0" #!', "not a version range"),
    "key below a table": (HEAD + '[depends]\nscript = "scripts/gate.lua" #!', "Move it above"),
    "missing dependency": (HEAD + '[depends]\nother = "*" #!', "'other', which is missing"),
    "old dependency": (HEAD + '[depends]\ncore = ">=2" #!', "but this is 1.2.0"),
    "conflict": (HEAD + '[conflicts]\ncore = "" #!', "conflicts with 'core'"),
    "itself": (HEAD + '[depends]\nm = "*" #!', "cannot list itself"),
    "missing script": (HEAD + 'script = [\n"scripts/gate.lua",\n"main.lua", #!\n]', "no file 'main.lua'"),
    "syntax": (HEAD + "description = Mine #!", "invalid TOML"),
}
LOCALES = {"unquoted sentence": ('"Hello" = "Salut"\nBye.Now = "Adieu" #!', "must be text")}

CASES = [
    pytest.param(file, text, cause, id=f"{file}: {name}")
    for file, table in (("a.toml", CONTENT), ("mod.toml", MANIFESTS), ("locale/fr.toml", LOCALES))
    for name, (text, cause) in table.items()
]
OTHER_FILES = {"scripts/gate.lua": "return {}", "fake.png": "GIF89a", "fake.wav": "OggS"}


@pytest.mark.parametrize(("file", "marked", "cause"), CASES)
def test_a_mistake_is_located_and_explained(workshop, file, marked, cause):
    line = marked[: marked.index(" #!")].count("\n") + 1
    text = marked.replace(" #!", "")
    root = workshop.mod("m", files={**OTHER_FILES, file: text})

    problem = workshop.problem(root)

    assert (problem.mod, problem.root, problem.file, problem.line) == ("m", str(root), file, line)
    assert cause in problem.message
    assert problem.excerpt[:4] == text.split("\n")[line - 1].strip()[:4]


def test_one_run_lists_every_problem_in_reading_order(workshop):
    content = '[area.a]\nmap = "x"\nsigth = 3\n[tile.t]\nscript = ["gone.lua", "t.lua"]\nlight = true'
    files = {
        "b.toml": "[item.coin]\nname = Coin",
        "c.toml": '[loot.l]\nentries = [{ item = "coin" }]',
        "t.lua": "",
    }
    scripts = []

    problems = workshop.problems(
        workshop.mod("m", content, "colour = 1", files),
        check_scripts=lambda catalog: scripts.extend(catalog.tile["m:t"].script) or [],
    )

    assert [(each.file, each.line) for each in problems] == [
        *[("a.toml", line) for line in (2, 3, 5, 6)],
        ("b.toml", 2),
        ("mod.toml", 5),
    ]
    assert scripts == ["m:t.lua"]


def test_a_mods_text_cannot_drive_the_terminal(workshop):
    escaped = workshop.problem(workshop.mod("m", '[tile.a]\nsprite = "\\u001b[2J"'))
    raw = workshop.problem(workshop.mod("m", "[tile.a]\n\x1b[2J"))

    assert "\\x1b[2J" in escaped.message
    assert raw.excerpt == "\\x1b[2J"
