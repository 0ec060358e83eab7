-- SUM gives NULL, not -2, after INSERT, with a join with NOT EXISTS
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t3 VALUES (1, 1), (-2, 3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT sum(t3.c) AS c1 FROM t3, t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t2.b = t3.d)');

INSERT INTO t2 VALUES (1);
INSERT INTO t1 VALUES (5);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT sum(t3.c) AS c1 FROM t3, t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t2.b = t3.d);
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
