"""The product: `analyze`, `audit`, `train` and the model that they run. It never imports `course`."""
