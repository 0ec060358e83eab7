-- SUM gives 3, not 0, after UPDATE, with an expression around an aggregate (a second view)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a, c FROM t1');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b, b + sum(c) AS c1 FROM t1 GROUP BY b');

UPDATE t1 SET c = -1;
SELECT pgtrickle.refresh_stream_table('v1');
SELECT pgtrickle.refresh_stream_table('v2');

CREATE TEMP TABLE expected_rows AS SELECT b, b + sum(c) AS c1 FROM t1 GROUP BY b;
CREATE TEMP TABLE actual_rows AS SELECT b, c1 FROM v2;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v2 has wrong rows'; END IF; END $$;
