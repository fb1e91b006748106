"""Worlds as JSON: the format, its migrations, and the slots that hold it."""
