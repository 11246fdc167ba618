"""The project's own models: what they learn from, and how they are trained, tested and shipped (notebooks 08, 13)."""
