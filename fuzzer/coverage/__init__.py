"""Which of an instrumented engine's lines have run."""
