"""PostgreSQL: an embedded server or the user's, with the engine as an extension in it."""
