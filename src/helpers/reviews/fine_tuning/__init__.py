"""`sentiment-lab train`: a model from the user's own labels."""
