"""Losses, weighting schemes and the one training loop."""
