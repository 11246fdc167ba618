"""The one reader of users' files, for `analyze`, `audit` and `train`. Every cell is read as the text that was typed."""
