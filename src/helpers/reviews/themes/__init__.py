"""Grouping opinions by their meaning: into themes that are discovered, or into the user's own."""
