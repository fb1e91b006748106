"""Mods in, validated definitions out."""
