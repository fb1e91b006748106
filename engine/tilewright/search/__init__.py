"""Moves that are tried and taken back: the solver, hints, previews, routes and replays."""
