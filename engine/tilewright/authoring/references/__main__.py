import sys
from pathlib import Path

from tilewright.authoring.references import pages

if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
    sys.exit("Name the folder for the references: uv run python -m tilewright.authoring.references docs")
for name, text in pages().items():
    Path(sys.argv[1], name).write_bytes(text.encode())
