-- DuckDB runs this. At some scales below 0.03, the generator's formula gives a part the same supplier twice.
DELETE FROM partsupp WHERE rowid NOT IN (SELECT min(rowid) FROM partsupp GROUP BY ps_partkey, ps_suppkey);
