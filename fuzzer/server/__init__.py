"""PostgreSQL servers to test on, and the sandbox inside them."""
