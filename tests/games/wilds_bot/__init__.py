"""Two players of The Wilds, which measure how hard it is. docs/wilds.md says what they know."""
