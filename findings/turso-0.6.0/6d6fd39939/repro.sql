-- AVG gives 2.2, not 2.3, at creation, and so does the plain query
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a numeric(9, 2));
INSERT INTO t1 VALUES (2.25);
CREATE MATERIALIZED VIEW v1 AS SELECT avg(round(a, 1)) AS c1 FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT avg(round(a, 1)) AS c1 FROM t1;
