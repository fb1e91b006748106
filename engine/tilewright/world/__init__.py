"""The state of a game: plain data whose every change can be taken back."""
