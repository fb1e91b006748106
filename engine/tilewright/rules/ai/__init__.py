"""What entities do with their turns."""
