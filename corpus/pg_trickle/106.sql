-- engine: pg_trickle
-- origin: grown
-- transitions: rollback | first_match | from_null |  | to_null | first_match |  | first_match from_null |  | first_match | first_match | first_match to_null
-- setup
CREATE TABLE lineitem (l_orderkey int, l_partkey int, l_suppkey int, l_linenumber int, l_extendedprice numeric(15, 2), l_shipmode text);
INSERT INTO lineitem VALUES (2, 3, NULL, 3, 0.00, 'b'), (3, 3, 0, 4, -1.50, 'B'), (NULL, 3, 3, 4, 0.50, NULL), (NULL, 3, 0, 3, NULL, 'a'), (NULL, 3, 0, NULL, 1.00, 'ab'), (3, 2, 2, 6, 2.25, 'b'), (6, 3, 2, 2, NULL, 'b'), (10, 3, NULL, 10, 1.00, 'B'), (1, 3, -1, 3, -1.50, 'ab');
-- view v1 DIFFERENTIAL
SELECT r1.l_orderkey, r1.l_linenumber, r2.l_orderkey AS r2_l_orderkey, r2.l_linenumber AS r2_l_linenumber, r1.l_suppkey, r1.l_extendedprice FROM lineitem AS r1, lineitem AS r2 WHERE r1.l_partkey > 2 AND r1.l_partkey = r2.l_partkey;
-- view v5 DIFFERENTIAL
SELECT l_suppkey, count(l_extendedprice) AS c1 FROM lineitem GROUP BY l_suppkey;
-- step
BEGIN;
DELETE FROM lineitem WHERE l_extendedprice = 0.50;
DELETE FROM lineitem WHERE l_orderkey = 2 AND l_linenumber = 3;
INSERT INTO lineitem VALUES (NULL, 3, NULL, 4, NULL, 'B');
-- refresh
ROLLBACK;
-- step
-- skip: v5
UPDATE lineitem SET l_partkey = 1, l_orderkey = 8 WHERE l_orderkey BETWEEN 1 AND 3;
-- step
-- skip: v5
UPDATE lineitem SET l_linenumber = 3 WHERE l_suppkey = 0;
DELETE FROM lineitem WHERE l_orderkey = 6 AND l_linenumber = 2;
-- step
DELETE FROM lineitem WHERE l_orderkey IS NULL AND l_linenumber = 3;
INSERT INTO lineitem VALUES (9, 3, 2, 4, 1.00, 'b'), (NULL, 3, 2, NULL, 0.50, 'a');
UPDATE lineitem SET l_orderkey = 3, l_extendedprice = 0.50 WHERE l_orderkey = 10;
-- step
BEGIN;
INSERT INTO lineitem VALUES (11, 3, NULL, 12, 0.50, 'B'), (11, NULL, 0, 2, 10.00, 'ab');
SAVEPOINT p;
INSERT INTO lineitem VALUES (14, 1, 0, 5, 2.25, 'a');
ROLLBACK TO p;
UPDATE lineitem SET l_suppkey = NULL WHERE l_orderkey = 9 AND l_linenumber = 4;
COMMIT;
-- step
BEGIN;
DELETE FROM lineitem WHERE l_orderkey = 8 AND l_linenumber = 3;
INSERT INTO lineitem VALUES (8, 1, 2, 7, 10.00, 'b');
SAVEPOINT p;
INSERT INTO lineitem VALUES (11, 3, -1, 2, 1.00, 'ab');
INSERT INTO lineitem VALUES (6, 0, 2, 3, NULL, NULL);
ROLLBACK TO p;
DELETE FROM lineitem WHERE l_partkey = 1;
COMMIT;
-- step
UPDATE lineitem SET l_linenumber = 4 WHERE l_orderkey = 11 AND l_linenumber = 12;
-- step
-- skip: v5
UPDATE lineitem SET l_linenumber = 9;
UPDATE lineitem SET l_partkey = 2 WHERE l_extendedprice = 0.50;
UPDATE lineitem SET l_partkey = 3 WHERE l_orderkey = 11 AND l_linenumber = 9;
-- step
DELETE FROM lineitem WHERE l_orderkey = 11 AND l_linenumber = 9;
-- step
BEGIN;
DELETE FROM lineitem WHERE l_orderkey IS NULL AND l_linenumber = 9;
INSERT INTO lineitem VALUES (6, 2, 2, 9, 0.50, 'a');
UPDATE lineitem SET l_partkey = l_partkey WHERE l_orderkey = 3 AND l_linenumber = 9;
UPDATE lineitem SET l_partkey = 1, l_extendedprice = 1.00 WHERE l_linenumber = 9;
COMMIT;
-- step
-- skip: v1
INSERT INTO lineitem VALUES (7, 0, 1, 5, 10.00, 'ab');
-- step
DELETE FROM lineitem WHERE l_orderkey BETWEEN 7 AND 9;
UPDATE lineitem SET l_orderkey = NULL WHERE l_orderkey = 6 AND l_linenumber = 9;
INSERT INTO lineitem VALUES (NULL, NULL, 3, 5, 0.50, 'ab'), (1, 3, 0, 3, 2.25, 'a'), (3, 3, 1, 4, -1.50, 'b');
