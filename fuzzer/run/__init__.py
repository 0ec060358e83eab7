"""Executing a case's actions on a server."""
