"""Turso in a child process, beside SQLite as its reference."""
