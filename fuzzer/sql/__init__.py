"""What can be learnt from a query's tree, and rewrites of it."""
