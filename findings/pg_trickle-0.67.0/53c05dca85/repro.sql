-- COUNT with a scalar subquery has a row too many after INSERT (a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (-1, 1, TRUE), (7, 1, TRUE), (2, 2, TRUE), (6, 2, FALSE), (6, 2, TRUE);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b, r1.c FROM t1 AS r1 WHERE r1.a <> (SELECT count(*) AS c1 FROM t1 AS r2)');

INSERT INTO t1 VALUES (3, -1, TRUE), (7, 1, TRUE);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.b, r1.c FROM t1 AS r1 WHERE r1.a <> (SELECT count(*) AS c1 FROM t1 AS r2);
CREATE TEMP TABLE actual_rows AS SELECT b, c FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
