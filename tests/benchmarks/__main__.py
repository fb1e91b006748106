"""Runs every benchmark, each in a process of its own: `uv run python -m tests.benchmarks`."""

import subprocess
import sys

NAMES = ("turns", "areas", "scenes", "previews", "content_loading", "help_time", "saves", "solver", "window")

for name in NAMES:
    print(f"== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
