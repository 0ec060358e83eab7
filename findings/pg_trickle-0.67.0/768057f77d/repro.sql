-- DISTINCT with EXISTS has a wrong hidden count after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b text);
CREATE TABLE t2 (a int PRIMARY KEY);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT DISTINCT t1.b FROM t1 WHERE EXISTS(SELECT 1 FROM t2)');

INSERT INTO t2 VALUES (6);
INSERT INTO t1 VALUES (2, 'a');
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT b, __pgt_count FROM (SELECT t1.b, count(*) AS multiplicity__ FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY 1) AS q(b, __pgt_count);
CREATE TEMP TABLE actual_rows AS SELECT b, __pgt_count FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong counts'; END IF; END $$;
