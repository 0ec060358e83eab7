"""Verdicts on given views over a given schema."""
