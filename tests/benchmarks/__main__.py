"""Runs every benchmark, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

for name in ("turns", "areas", "content_loading", "help_time", "saves", "window"):
    print(f"== {name}", flush=True)
    subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)
