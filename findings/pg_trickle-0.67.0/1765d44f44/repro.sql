-- COUNT with LEFT JOIN and a scalar subquery has a row too many after INSERT (a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1, 1), (0, 3), (5, -1), (6, 2), (7, 2), (5, 2), (0, -1), (4, 3), (4, 1), (0, -1), (0, 0), (13, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.a, r1.b FROM t1 AS r1 LEFT JOIN t2 ON TRUE WHERE r1.a < (SELECT count(*) AS c1 FROM t1 AS r2)');

INSERT INTO t1 VALUES (12, 0);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.a, r1.b FROM t1 AS r1 LEFT JOIN t2 ON TRUE WHERE r1.a < (SELECT count(*) AS c1 FROM t1 AS r2);
CREATE TEMP TABLE actual_rows AS SELECT a, b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
