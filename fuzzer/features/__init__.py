"""The features of queries and cases: their registry, and how they are detected."""
