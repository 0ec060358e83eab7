"""Why a case fails: what the engine did, and what cures it."""
