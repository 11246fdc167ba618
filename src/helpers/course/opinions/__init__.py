"""Building and testing the model that finds opinions (notebook 13)."""
