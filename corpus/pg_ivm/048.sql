-- engine: pg_ivm
-- origin: grown
-- transitions: to_null | from_null | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
CREATE TABLE nation (n_nationkey int CHECK (n_nationkey <> -7), n_regionkey int, n_comment text);
CREATE TABLE part (p_partkey int CHECK (p_partkey <> -7), p_retailprice numeric(15, 2));
INSERT INTO region VALUES (4, 'ab', 'B'), (3, 'ab', NULL), (6, 'ab', 'b'), (1, 'a', 'b'), (2, 'ab', 'ab'), (8, 'ab', 'B'), (5, 'ab', 'b'), (11, 'ab', 'B'), (7, NULL, 'ab'), (9, 'B', 'B');
INSERT INTO nation VALUES (4, 2, 'ab'), (4, 0, 'a'), (2, 8, 'b'), (2, 8, 'b');
INSERT INTO part VALUES (5, 1.00), (5, 1.00);
-- view v2
SELECT r1.r_name, r1.r_comment, r2.r_comment AS c1 FROM region AS r1 JOIN region AS r2 ON r1.r_regionkey <> r2.r_regionkey;
-- view v3
SELECT r_name, r_comment, r3.n_comment, r_regionkey, r2.n_regionkey, r2.n_nationkey, r3.n_nationkey AS c1 FROM region AS r1 RIGHT JOIN (nation AS r2 RIGHT JOIN nation AS r3 ON r2.n_nationkey = r3.n_nationkey) ON r_regionkey = r2.n_regionkey;
-- view v4
SELECT r1.r_name, r1.r_comment, r3.r_name AS c1, r1.r_regionkey FROM region AS r1 JOIN region AS r3 ON r1.r_name = r3.r_name WHERE EXISTS(SELECT 1 FROM nation WHERE nation.n_regionkey = r1.r_regionkey AND nation.n_comment <> r1.r_comment);
-- view v5
WITH w1 AS (SELECT r1.r_name, r1.r_comment, r2.r_comment AS c1 FROM region AS r1 CROSS JOIN region AS r2, part WHERE r2.r_regionkey = part.p_partkey) SELECT w1.r_name, w1.r_comment, w1.c1 FROM w1 WHERE coalesce(((w1.r_name NOT LIKE '%b') OR (w1.r_comment = 'B')), FALSE);
-- view v6
SELECT r_name, r_comment FROM region;
-- step
-- skip: v3
UPDATE region SET r_name = NULL WHERE r_regionkey = 11;
-- step
-- skip: v3, v4
UPDATE region SET r_name = 'a' WHERE r_regionkey = 11;
-- step
INSERT INTO region VALUES (0, 'ab', 'B');
-- step
-- skip: v2, v4, v5, v6
INSERT INTO nation VALUES (4, 3, NULL);
-- step
-- skip: v2, v5, v6
BEGIN;
UPDATE nation SET n_regionkey = -1 WHERE n_nationkey = 4;
-- step
SAVEPOINT p;
INSERT INTO region VALUES (14, 'ab', 'B'), (-1, 'ab', 'a'), (10, 'ab', 'ab'), (15, 'ab', NULL);
