"""Adapters for the engines under test."""
