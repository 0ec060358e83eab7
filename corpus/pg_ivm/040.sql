-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  |  |  |  | first_match | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | first_match last_match | first_match last_match |  | to_null | to_null | first_match | first_match | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | extreme_removed first_match last_match several_tables to_null | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | extreme_removed first_match last_match | extreme_removed first_match last_match | first_match | first_match | extreme_removed to_null | extreme_removed to_null |  | rollback to_null | rollback to_null | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE region (r_comment text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int, ps_supplycost numeric(15, 2), ps_comment text);
CREATE TABLE lineitem (l_orderkey int, l_shipdate date, l_shipinstruct text);
INSERT INTO region VALUES ('ab'), ('a'), ('b');
INSERT INTO partsupp VALUES (2, 1, 3, 1.00, 'a'), (2, 5, 0, 0.50, 'b'), (5, 2, -1, NULL, NULL), (1, 2, 2, NULL, 'ab'), (7, 2, 1, 0.00, 'ab'), (2, 2, 1, 0.00, 'ab'), (4, 2, -1, NULL, 'B'), (5, 2, -1, NULL, NULL);
INSERT INTO lineitem VALUES (NULL, '1995-03-01', 'a'), (NULL, '1995-03-01', 'a');
-- view v1
SELECT ps_partkey, ps_suppkey, ps_comment, ps_partkey + 2 AS c1, ps_availqty FROM partsupp AS r1;
-- view v4
SELECT ps_availqty, ps_comment, min(ps_supplycost) AS c1 FROM partsupp GROUP BY ps_availqty, ps_comment;
-- view v6
SELECT ps_comment, ps_availqty, ps_partkey FROM partsupp;
-- step
INSERT INTO partsupp VALUES (4, NULL, -1, 1.00, NULL);
-- step
INSERT INTO partsupp VALUES (4, 2, NULL, 10.00, 'a');
-- step
INSERT INTO partsupp VALUES (6, NULL, 2, 0.50, 'b');
-- step
-- fails
INSERT INTO lineitem VALUES (1, '1995-02-28', 'ab'), (2, '1995-02-28', 'B'), ('oops', '1995-03-01', 'B');
-- step
DELETE FROM partsupp WHERE ps_partkey = 6;
-- step
INSERT INTO partsupp VALUES (6, NULL, 2, 0.50, 'b');
-- step
INSERT INTO partsupp VALUES (13, -1, -1, -1.50, 'a');
-- step
-- skip: v4, v6
UPDATE partsupp SET ps_suppkey = NULL WHERE ps_partkey = 5 AND ps_suppkey = 2;
-- step
-- skip: v6
WITH written AS (UPDATE region SET r_comment = NULL WHERE r_comment = 'ab' RETURNING 1) UPDATE partsupp SET ps_suppkey = 8 WHERE ps_supplycost IS NULL;
-- step
-- skip: v1, v4, v6
INSERT INTO region VALUES ('b');
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = 7 WHERE ps_partkey = 5 AND ps_suppkey = 8;
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = 13 WHERE ps_partkey = 7 AND ps_suppkey = 8;
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = NULL WHERE ps_partkey = 13 AND ps_suppkey = 8;
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = 5 WHERE ps_partkey IS NULL AND ps_suppkey = 8;
-- step
-- skip: v1, v4, v6
DELETE FROM lineitem WHERE l_orderkey IS NULL AND l_shipdate = '1995-03-01' AND l_shipinstruct = 'a';
DELETE FROM region WHERE r_comment = 'b';
-- step
-- skip: v1, v6
INSERT INTO region VALUES ('b'), ('b');
-- step
DELETE FROM partsupp WHERE ps_partkey = 1;
-- step
UPDATE partsupp SET ps_availqty = 0 WHERE ps_partkey = 2 AND ps_suppkey = 1;
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = NULL WHERE ps_partkey = 2 AND ps_suppkey = 5;
-- step
INSERT INTO partsupp VALUES (12, 11, NULL, 10.00, 'ab');
-- step
-- skip: v4
UPDATE partsupp SET ps_partkey = 15 WHERE ps_availqty = -1;
-- step
-- skip: v1, v6
BEGIN;
UPDATE region SET r_comment = NULL WHERE r_comment = 'b';
-- step
UPDATE partsupp SET ps_availqty = 3 WHERE ps_partkey = 7 AND ps_suppkey = 2;
-- step
DELETE FROM partsupp WHERE ps_partkey = 12;
-- step
COMMIT;
INSERT INTO partsupp VALUES (12, 7, 1, 1.00, 'a');
-- step
-- skip: v1, v4, v6
INSERT INTO region VALUES ('a');
-- step
DELETE FROM partsupp WHERE ps_availqty = -1;
-- step
INSERT INTO partsupp VALUES (6, 3, 2, 1.00, NULL);
-- step
BEGIN;
INSERT INTO partsupp VALUES (2, 1, 2, NULL, 'ab');
-- step
-- skip: v4
INSERT INTO region VALUES ('ab');
INSERT INTO partsupp VALUES (4, 2, NULL, 10.00, 'a');
-- step
-- skip: v1, v4, v6
COMMIT;
-- step
DELETE FROM partsupp WHERE ps_comment = 'ab';
-- step
INSERT INTO partsupp VALUES (7, 2, 3, 0.00, 'ab'), (2, 2, 1, 0.00, 'ab'), (2, 1, 2, NULL, 'ab');
-- step
-- skip: v4, v6
UPDATE partsupp SET ps_suppkey = 10 WHERE ps_suppkey = 2;
-- step
DELETE FROM partsupp WHERE ps_partkey = 2 AND ps_suppkey = 1;
-- step
WITH written AS (DELETE FROM partsupp WHERE ps_partkey = 6 AND ps_suppkey IS NULL RETURNING 1) INSERT INTO partsupp VALUES (11, 10, 0, NULL, 'a');
-- step
-- skip: v1, v6
UPDATE partsupp SET ps_supplycost = NULL WHERE ps_partkey = 4 AND ps_suppkey = 10;
-- step
INSERT INTO partsupp VALUES (NULL, 3, -1, NULL, 'a');
-- step
BEGIN;
UPDATE partsupp SET ps_partkey = 8, ps_supplycost = NULL WHERE ps_partkey BETWEEN 7 AND 12;
-- step
ROLLBACK;
UPDATE partsupp SET ps_availqty = 3 WHERE ps_partkey = 2 AND ps_suppkey = 10;
-- step
DELETE FROM partsupp WHERE ps_partkey = 12 AND ps_suppkey = 7;
-- step
INSERT INTO partsupp VALUES (NULL, 11, 2, NULL, 'B');
-- step
-- skip: v1, v6
DELETE FROM region WHERE r_comment IS NULL;
