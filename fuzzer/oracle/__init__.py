"""The oracles: what each view should hold after each step."""
