"""Workers, and the coordinator that owns a run folder."""
