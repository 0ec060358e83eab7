-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | extreme_removed last_match several_tables | extreme_removed several_tables | several_tables | several_tables |  |  | first_match last_match | first_match last_match | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | several_tables | several_tables | first_match | to_null | to_null | several_tables | several_tables | extreme_removed last_match several_tables | extreme_removed first_match last_match several_tables | first_match last_match |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | extreme_removed | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | last_match |  | extreme_removed | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match from_null last_match |
-- setup
CREATE TABLE region (r_regionkey int UNIQUE, r_name text, r_comment text);
CREATE TABLE nation (n_nationkey int UNIQUE, n_name text PRIMARY KEY, n_regionkey int, n_comment text);
CREATE TABLE supplier (s_suppkey int NOT NULL CHECK (s_suppkey <> -7), s_nationkey int UNIQUE);
CREATE TABLE orders (o_orderkey int PRIMARY KEY, o_totalprice numeric(15, 2), o_shippriority int NOT NULL CHECK (o_shippriority <> -7), o_comment text);
CREATE TABLE lineitem (l_orderkey int, l_partkey int NOT NULL CHECK (l_partkey <> -7), l_suppkey int UNIQUE, l_linenumber int, l_discount numeric(15, 2), PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO region VALUES (1, 'a', 'b'), (-1, 'a', 'a'), (4, 'B', 'a'), (5, 'a', 'b');
INSERT INTO nation VALUES (2, 'k4', 3, 'b'), (1, 'k1', 2, 'a'), (6, 'k3', 2, 'a'), (NULL, 'k5', 2, 'a'), (4, 'k7', 2, 'B');
INSERT INTO supplier VALUES (2, 0), (5, 4), (4, 5);
INSERT INTO orders VALUES (4, NULL, 1, 'a'), (3, -1.50, 1, 'a'), (5, NULL, 1, 'b');
INSERT INTO lineitem VALUES (4, 0, 1, 2, 0.50);
-- view v1
SELECT region.r_regionkey, region.r_name, nation.n_nationkey FROM region JOIN nation ON region.r_comment = nation.n_comment;
-- view v2
SELECT r1.r_regionkey, r1.r_name, r2.n_regionkey, r2.n_comment FROM region AS r1 LEFT JOIN nation AS r2 ON r1.r_name = r2.n_comment;
-- view v3
SELECT r1.r_regionkey, r1.r_name, r2.o_orderkey, r3.l_discount, r3.l_partkey + 0 AS c1, r1.r_comment, r2.o_comment, r2.o_shippriority, r3.l_suppkey FROM region AS r1 LEFT JOIN orders AS r2 ON r1.r_comment = r2.o_comment LEFT JOIN lineitem AS r3 ON r2.o_shippriority = r3.l_suppkey;
-- step
-- skip: v1, v2, v3
UPDATE nation SET n_comment = n_comment WHERE n_nationkey = 6;
-- step
-- skip: v3
INSERT INTO supplier VALUES (0, 2);
INSERT INTO nation VALUES (5, 'a', 3, 'B'), (0, 'k2', 0, 'B'), (7, 'b', 2, 'b');
-- step
WITH written AS (DELETE FROM region WHERE r_regionkey = 4 RETURNING 1) UPDATE supplier SET s_suppkey = 8 WHERE s_suppkey = 5;
-- step
DELETE FROM supplier WHERE s_suppkey = 0;
WITH written AS (UPDATE region SET r_name = 'ab' WHERE r_regionkey = 1 RETURNING 1) INSERT INTO nation VALUES (9, 'k11', -1, 'a');
-- step
-- skip: v1, v2
UPDATE supplier SET s_suppkey = s_suppkey WHERE s_suppkey = 4;
INSERT INTO orders VALUES (7, 0.00, 0, 'b');
-- step
INSERT INTO region VALUES (2, 'a', 'b');
-- step
DELETE FROM region WHERE r_regionkey = 5;
-- step
INSERT INTO region VALUES (5, 'a', 'b');
-- step
-- skip: v2
BEGIN;
UPDATE region SET r_comment = 'B' WHERE r_comment = 'a';
-- step
SAVEPOINT p;
-- fails
INSERT INTO orders VALUES (2, 10.00, 1, 'b'), (1, -1.50, 1, 'b'), (7, 0.00, 0, 'b');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2, v3
DELETE FROM nation WHERE n_comment = 'b';
-- step
DELETE FROM region WHERE r_regionkey = -1;
-- step
-- skip: v1, v3
INSERT INTO nation VALUES (10, 'k6', 2, 'a');
-- step
-- skip: v1
WITH written AS (DELETE FROM region WHERE r_regionkey = 2 RETURNING 1) UPDATE lineitem SET l_discount = 1.00;
-- step
-- skip: v1
INSERT INTO region VALUES (NULL, 'b', 'b');
-- step
-- skip: v1, v3
-- refresh
DELETE FROM nation WHERE n_name = 'k7';
-- step
INSERT INTO region VALUES (NULL, 'a', 'a');
-- step
-- skip: v1
DELETE FROM region WHERE r_name = 'b';
-- step
UPDATE region SET r_name = NULL WHERE r_regionkey IS NULL;
-- step
-- skip: v1
INSERT INTO region VALUES (NULL, 'a', NULL);
-- step
-- skip: v3
INSERT INTO nation VALUES (NULL, 'k9', -1, 'a');
-- step
-- skip: v1, v2
DELETE FROM lineitem WHERE l_orderkey = 4 AND l_linenumber = 2;
-- step
-- skip: v1
INSERT INTO orders VALUES (2, NULL, 1, 'B');
UPDATE supplier SET s_suppkey = 7 WHERE s_suppkey BETWEEN 2 AND 8;
DELETE FROM region WHERE r_name = 'a';
-- step
-- skip: v1
INSERT INTO region VALUES (5, 'a', 'b'), (NULL, 'a', NULL);
-- step
-- skip: v3
DELETE FROM nation WHERE n_name = 'k5';
-- step
-- skip: v1
BEGIN;
DELETE FROM region WHERE r_regionkey = 1;
-- step
-- skip: v1
INSERT INTO region VALUES (1, 'B', 'b');
-- step
SAVEPOINT p;
DELETE FROM region WHERE r_regionkey IS NULL;
-- step
-- refresh
ROLLBACK TO p;
UPDATE nation SET n_comment = NULL WHERE n_comment = 'a';
-- step
-- skip: v1
COMMIT;
INSERT INTO region VALUES (8, NULL, NULL), (7, NULL, NULL), (6, NULL, NULL);
-- step
-- skip: v1, v2, v3
UPDATE supplier SET s_suppkey = 3 WHERE s_suppkey = 7;
-- step
INSERT INTO region VALUES (4, NULL, 'B');
-- step
-- skip: v1, v2
INSERT INTO lineitem VALUES (2, -1, 1, 3, 0.00);
-- step
-- skip: v1, v2
WITH written AS (DELETE FROM lineitem WHERE l_orderkey = 2 AND l_linenumber = 3 RETURNING 1) INSERT INTO lineitem VALUES (5, 0, 3, 3, -1.50);
-- step
INSERT INTO supplier VALUES (3, NULL);
INSERT INTO region VALUES (NULL, 'b', 'B');
-- step
-- skip: v3
INSERT INTO nation VALUES (NULL, 'k7', 1, 'b');
-- step
-- skip: v3
BEGIN;
DELETE FROM nation WHERE n_name = 'k7';
-- step
-- skip: v3
INSERT INTO nation VALUES (NULL, 'k7', 3, 'b');
-- step
-- skip: v1, v3
SAVEPOINT p;
DELETE FROM supplier WHERE s_nationkey IS NULL;
UPDATE lineitem SET l_discount = 10.00 WHERE l_orderkey = 5 AND l_linenumber = 3;
-- step
ROLLBACK TO p;
WITH written AS (INSERT INTO orders VALUES (8, 10.00, 3, NULL) RETURNING 1) DELETE FROM region WHERE r_regionkey = 1;
-- step
-- skip: v1, v2
COMMIT;
-- step
-- skip: v1, v2
INSERT INTO orders VALUES (9, 2.25, -1, 'B');
-- step
-- skip: v1, v2
INSERT INTO lineitem VALUES (1, 3, -1, 1, 1.00);
-- step
-- skip: v3
DELETE FROM nation WHERE n_nationkey IS NULL;
-- step
-- skip: v1
DELETE FROM region WHERE r_regionkey = 8;
-- step
-- skip: v1, v2, v3
UPDATE supplier SET s_suppkey = 5 WHERE s_suppkey = 3;
-- step
-- skip: v1, v2
BEGIN;
UPDATE lineitem SET l_partkey = l_partkey + 1 WHERE l_orderkey = 1 AND l_linenumber = 1;
-- step
-- skip: v1, v2
SAVEPOINT p;
UPDATE orders SET o_shippriority = o_shippriority + 2 WHERE o_orderkey = 9;
-- step
-- refresh
ROLLBACK TO p;
UPDATE nation SET n_regionkey = 0 WHERE n_name = 'k1';
-- step
-- skip: v1, v3
COMMIT;
-- step
-- skip: v3
UPDATE nation SET n_comment = 'a';
-- step
-- skip: v1
INSERT INTO region VALUES (11, 'b', 'B');
