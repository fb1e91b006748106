"""What the player keeps outside any world: settings and records. Rules never read them."""
