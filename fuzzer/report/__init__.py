"""Findings, and the files that describe them."""
