"""How long loading 10,000 definitions takes, as a multiple of parsing their TOML alone."""

import tempfile
import time
from pathlib import Path

import tomli

from tilewright.mods.loader import ModRequest, load_catalog

DEFINITIONS = 10_000
RUNS = 9
GROUP = """
[tile.gate_{n}]
name = "Gate {n}"
glyph = "+"
state = {{ open = false }}
script = "gate.lua"

[item.sword_{n}]
name = "Sword {n}"
color = "#f2c14e"
damage = 3
tags = ["weapon", "metal"]

[loot.hoard_{n}]
entries = [{{ item = "sword_{n}", weight = 2 }}, {{ weight = 5 }}]

[enemy.rat_{n}]
name = "Rat {n}"
hp = 4
loot = "hoard_{n}"

[enemy.big_rat_{n}]
based_on = "rat_{n}"
hp = 9
"""


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def main():
    text = "".join(GROUP.format(n=n) for n in range(DEFINITIONS // 5))
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder)
        (mod / "mod.toml").write_text('id = "big"\nname = "Big"\nversion = "1"\napi = 1\n', encoding="utf-8")
        (mod / "all.toml").write_text(text, encoding="utf-8")
        (mod / "gate.lua").write_text("return {}", encoding="utf-8")
        runs = [
            (seconds(lambda: tomli.loads(text)), seconds(lambda: load_catalog([ModRequest(mod)])))
            for _ in range(RUNS)
        ]
    parsing, loading = (sorted(times)[RUNS // 2] for times in zip(*runs, strict=True))
    print(f"tomli {parsing * 1000:.0f} ms, loader {loading * 1000:.0f} ms: {loading / parsing:.2f} times")


if __name__ == "__main__":
    main()
