-- GROUP BY with a join and a derived table has a wrong hidden count after INSERT (a keyless table; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (2), (3), (4), (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT r1.b FROM (SELECT t1.a, t2.b FROM t2, t1) AS r1 GROUP BY r1.b');

INSERT INTO t1 VALUES (2);

CREATE TEMP TABLE expected_rows AS SELECT b, __pgt_count FROM (SELECT r1.b, count(*) AS multiplicity__ FROM (SELECT t1.a, t2.b FROM t2, t1) AS r1 GROUP BY r1.b) AS q(b, __pgt_count);
CREATE TEMP TABLE actual_rows AS SELECT b, __pgt_count FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong counts'; END IF; END $$;
