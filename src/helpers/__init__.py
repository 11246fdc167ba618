"""Helpers for the Sentiment Lab notebooks. Only the names in a module's `__all__` are a stable interface."""

__all__: list[str] = []
