-- COUNT with SUM and HAVING and a join and a scalar subquery has a row too many after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (5, 1, -1), (3, 5, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b, count(*) AS c1 FROM t2 AS r1 GROUP BY r1.b HAVING count(*) > (SELECT sum(r2.d) AS c2 FROM t2 AS r2, t1 WHERE r2.c = t1.a)');

INSERT INTO t1 VALUES (5);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.b, count(*) AS c1 FROM t2 AS r1 GROUP BY r1.b HAVING count(*) > (SELECT sum(r2.d) AS c2 FROM t2 AS r2, t1 WHERE r2.c = t1.a);
CREATE TEMP TABLE actual_rows AS SELECT b, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
