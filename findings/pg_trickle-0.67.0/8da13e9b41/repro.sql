-- COUNT gives 2, not 1, after INSERT, with a join with a derived table (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY);
CREATE TABLE t4 (d int PRIMARY KEY);
CREATE TABLE t5 (e int PRIMARY KEY);
CREATE TABLE t6 (f int PRIMARY KEY);
INSERT INTO t3 VALUES (6);
INSERT INTO t4 VALUES (4);
INSERT INTO t6 VALUES (6);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) AS c1 FROM (SELECT t2.b, t3.c, t6.f, t4.d, t5.e, t1.a FROM t2, t3, t6, t4, t5, t1) AS r1');

INSERT INTO t2 VALUES (1);
INSERT INTO t5 VALUES (1);
INSERT INTO t1 VALUES (7);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT count(*) AS c1 FROM (SELECT t2.b, t3.c, t6.f, t4.d, t5.e, t1.a FROM t2, t3, t6, t4, t5, t1) AS r1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
