"""A small engine of our own, with faults that can be planted."""
