-- SUM gives 0, not NULL, after DELETE, with AVG with a join and a scalar subquery
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (1, 0, 0), (1, 1, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT sum(r1.d) AS c1 FROM t2 AS r1, t1 WHERE r1.c < (SELECT avg(r2.c) AS c2 FROM t2 AS r2 WHERE r2.b = t1.a)');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT sum(r1.d) AS c1 FROM t2 AS r1, t1 WHERE r1.c < (SELECT avg(r2.c) AS c2 FROM t2 AS r2 WHERE r2.b = t1.a);
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
