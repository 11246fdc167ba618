"""The one reader of users' files, for `analyze`, `audit` and `train`. Every cell is read as the text that was typed.

Start at `table.open_table`, for which `formats` chooses a reader and `header` finds the names. `columns` then says
which column is which, `review_details` parses the values for `analyze`, and `labels` those for `audit` and `train`.
"""
