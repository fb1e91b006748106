"""Saves on the disk: files, slots and autosaves."""
