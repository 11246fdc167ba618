"""Metrics, intervals and plots. DataFrames in, no torch."""
