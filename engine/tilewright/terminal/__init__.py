"""Play in a terminal, or from a pipe."""
