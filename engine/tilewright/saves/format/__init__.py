"""A world as JSON, and back."""
