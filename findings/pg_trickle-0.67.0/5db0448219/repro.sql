-- A join with a scalar subquery has a row too many after DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int);
CREATE TABLE t3 (d int PRIMARY KEY);
CREATE TABLE t4 (e int PRIMARY KEY, f int, g int);
CREATE TABLE t5 (h int PRIMARY KEY);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (2, 1);
INSERT INTO t3 VALUES (5);
INSERT INTO t4 VALUES (6, 1, 0);
INSERT INTO t5 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b, t3.d, r1.e, t5.h FROM t2, t3, t4 AS r1 JOIN t5 ON TRUE WHERE r1.g = (SELECT r2.g FROM t4 AS r2, t1 WHERE t2.c = r2.f)');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.b, t3.d, r1.e, t5.h FROM t2, t3, t4 AS r1 JOIN t5 ON TRUE WHERE r1.g = (SELECT r2.g FROM t4 AS r2, t1 WHERE t2.c = r2.f);
CREATE TEMP TABLE actual_rows AS SELECT b, d, e, h FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
