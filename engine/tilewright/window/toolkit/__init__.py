"""Drawing and widgets that know nothing of games."""
