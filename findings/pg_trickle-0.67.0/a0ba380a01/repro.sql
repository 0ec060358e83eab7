-- A join has a row too many after INSERT (three tables; the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a text);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY);
CREATE TABLE t4 (d int PRIMARY KEY);
CREATE TABLE t5 (e int PRIMARY KEY);
CREATE TABLE t6 (f int PRIMARY KEY);
INSERT INTO t2 VALUES (2);
INSERT INTO t3 VALUES (1);
INSERT INTO t4 VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t2 CROSS JOIN t6 CROSS JOIN t3 CROSS JOIN t4 CROSS JOIN t5 CROSS JOIN t1');

INSERT INTO t1 VALUES ('B');
INSERT INTO t5 VALUES (1);
INSERT INTO t6 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t1.a FROM t2 CROSS JOIN t6 CROSS JOIN t3 CROSS JOIN t4 CROSS JOIN t5 CROSS JOIN t1;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
