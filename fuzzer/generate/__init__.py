"""Making cases: queries, schemas, rows and changes."""
