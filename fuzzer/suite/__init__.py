"""The fixed suite: the queries of a workload, at scale, through the same changes on every run."""
