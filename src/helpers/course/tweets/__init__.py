"""The tweet paper (notebooks 04 to 07): Sentiment140, SVMs, fine-tuning and prompts."""
