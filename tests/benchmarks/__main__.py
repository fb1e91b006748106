"""Runs every benchmark, each in a process of its own: `uv run python -m tests.benchmarks`."""

import subprocess
import sys

for name in ("turns", "areas", "scenes", "content_loading", "help_time", "saves", "solver", "window"):
    print(f"== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
