"""Making areas, and joining them by edges and links."""
