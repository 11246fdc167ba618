"""Profiles, run records, what a notebook shows, and the papermill runner."""
