"""Queries: typed mutations of sqlglot trees."""
