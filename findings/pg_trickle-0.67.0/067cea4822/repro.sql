-- GROUP BY with a self join and a derived table lacks a row after DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int, e int);
CREATE TABLE t4 (f int PRIMARY KEY);
CREATE TABLE t5 (g int PRIMARY KEY, h int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (1, 3, 2), (3, 4, 1), (4, 8, 1);
INSERT INTO t4 VALUES (5);
INSERT INTO t5 VALUES (1, 3), (3, 4);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r3.e FROM (SELECT t1.a, t2.b, t5.g, r1.c AS c1, t4.f, r2.c, r2.e FROM t1, t2, t5, t3 AS r1, t4 CROSS JOIN t3 AS r2 WHERE r1.d = t5.h) AS r3 GROUP BY r3.e');

DELETE FROM t3 WHERE c = 3;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r3.e FROM (SELECT t1.a, t2.b, t5.g, r1.c AS c1, t4.f, r2.c, r2.e FROM t1, t2, t5, t3 AS r1, t4 CROSS JOIN t3 AS r2 WHERE r1.d = t5.h) AS r3 GROUP BY r3.e;
CREATE TEMP TABLE actual_rows AS SELECT e FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
