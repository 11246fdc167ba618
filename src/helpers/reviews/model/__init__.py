"""The one-pass model: its network, its inference, and the folder that it is saved in."""
