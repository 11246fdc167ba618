"""Plain statistics on opinions and their themes. Nothing here writes a file."""
