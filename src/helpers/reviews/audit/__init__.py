"""`sentiment-lab audit`: whether a model really looks at the aspect."""
