"""Profiles, run records, and the one rule for whether a run is made, found or redrawn."""
