"""The Arcade window. `launch` is the way in; importing anything else here may need OpenGL."""
