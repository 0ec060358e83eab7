-- DISTINCT with EXISTS and a derived table has a wrong hidden count after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (a int PRIMARY KEY, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT DISTINCT r1.a FROM (SELECT t2.a, t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1)) AS r1');

INSERT INTO t2 VALUES (1, -1);
INSERT INTO t1 VALUES (7);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT a, __pgt_count FROM (SELECT r1.a, count(*) AS multiplicity__ FROM (SELECT t2.a, t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1)) AS r1 GROUP BY 1) AS q(a, __pgt_count);
CREATE TEMP TABLE actual_rows AS SELECT a, __pgt_count FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong counts'; END IF; END $$;
