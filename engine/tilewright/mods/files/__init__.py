"""A mod's folder or zip, and the files in it, as text and tables."""
