-- A plain SELECT fails after DELETE: Internal error: Invalid data in materialized view: expected a positive weight, found -1 (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, NULL);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 WHERE b <= 2;
DELETE FROM t1;
SELECT * FROM v1;
