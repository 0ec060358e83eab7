"""PostgreSQL: a private or a lent server, with the engine as an extension in it."""
