"""Building and testing the shipped one-pass models (notebook 08)."""
