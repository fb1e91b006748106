"""What scripts may spend and keep."""

from tilewright.mods.files.sources import MEGABYTE

INSTRUCTIONS = 20_000_000
"""For each transaction, each question asked outside one, and each file that loads."""
SECONDS = 0.7
"""Of processor time. It only ever stops a script whose few instructions are very slow."""
MEMORY = 64 * MEGABYTE
USUAL_SQUARES = 100 * 100
"""Instructions and time grow in step with a larger area's squares, and memory with their square root."""

LONGEST_TEXT = 100_000
LONGEST_KEY = 1_000
LONGEST_MESSAGE = 4_000
"""Errors and printed lines are cut here. Like the two limits above, it is in bytes."""
DEEPEST = 32
MOST_ENTRIES = 100_000
"""In one state table, and in one value that is copied."""

OUT_OF_INSTRUCTIONS = (
    f"the script ran for too long: it exceeded the budget of {INSTRUCTIONS:,} instructions. "
    "Is there an endless loop?"
)
OUT_OF_TIME = f"the script ran for too long: it exceeded the time budget of {SECONDS} seconds"
OUT_OF_MEMORY = f"the script used too much memory: it exceeded the budget of {MEMORY // MEGABYTE} MB"
SPENT_BUDGETS = (OUT_OF_INSTRUCTIONS, OUT_OF_TIME, OUT_OF_MEMORY)
