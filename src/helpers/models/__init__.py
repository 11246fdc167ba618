"""The architectures, and how each turns table rows into tensors."""
