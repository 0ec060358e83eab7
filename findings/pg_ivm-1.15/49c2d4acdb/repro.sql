-- MIN/MAX with a self join fails on DELETE: SPI_execute_plan returned zero or more than one rows
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1), (4, 1);
SELECT pgivm.create_immv('v1', 'SELECT min(r1.b) AS c1, r2.a FROM t1 AS r1 CROSS JOIN t1 AS r2 GROUP BY r2.a');

DELETE FROM t1 WHERE a = 3;
