"""Metrics, intervals and calibration. DataFrames in, no torch."""
