"""The reports of `analyze` and `audit`: figures as plain data, and the templates that draw them."""
