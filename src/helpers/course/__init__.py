"""What the notebooks need: corpora, the papers' models, profiles, run records, plots and the runner."""
