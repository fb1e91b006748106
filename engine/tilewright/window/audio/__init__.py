"""Sounds and music. Only `speakers` and `streams` touch a device."""
