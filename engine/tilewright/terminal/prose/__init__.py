"""Play in plain sentences, for screen readers."""
