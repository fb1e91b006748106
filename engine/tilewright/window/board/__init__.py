"""A scene drawn as a board, and the motion that events give it."""
