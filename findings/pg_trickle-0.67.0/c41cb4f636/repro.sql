-- COUNT with a join and a maintained view as source lacks a row after INSERT (an aggregate below; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (6);
INSERT INTO t2 VALUES (2, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT count(*) AS c1 FROM t1');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT t2.b FROM t2 JOIN v1 ON t2.c = v1.c1');

INSERT INTO t1 VALUES (5);

CREATE TEMP TABLE expected_rows AS SELECT t2.b FROM t2 JOIN v1 ON t2.c = v1.c1;
CREATE TEMP TABLE actual_rows AS SELECT b FROM v2;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v2 has wrong rows'; END IF; END $$;
