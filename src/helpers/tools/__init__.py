"""What users point at their own files: `predict`, `train`, `analyze` and `audit`."""
