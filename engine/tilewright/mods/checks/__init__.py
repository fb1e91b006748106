"""Faults that no single field shows."""
