"""Comparing an engine with the oracles."""
