"""The case model and its file format."""
