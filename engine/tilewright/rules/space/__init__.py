"""Squares, and getting from one to another."""
