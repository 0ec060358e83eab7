"""Telling new failures from repeats, and steering past the repeats."""
