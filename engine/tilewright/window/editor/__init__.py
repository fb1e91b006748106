"""The level editor's screens. What they edit and save is in `authoring.editor`."""
