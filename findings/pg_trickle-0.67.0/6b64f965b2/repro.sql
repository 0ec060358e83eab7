-- A statistical aggregate with a join has a wrong hidden count after INSERT (IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t2 VALUES (5), (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT stddev(t1.b) AS c1 FROM t1 CROSS JOIN t2');

INSERT INTO t1 VALUES (3, 2);

CREATE TEMP TABLE expected_rows AS SELECT c1, __pgt_count FROM (SELECT stddev(t1.b) AS c1, count(*) AS multiplicity__ FROM t1 CROSS JOIN t2) AS q(c1, __pgt_count);
CREATE TEMP TABLE actual_rows AS SELECT c1, __pgt_count FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong counts'; END IF; END $$;
