-- engine: pg_trickle
-- origin: grown
-- transitions: first_match key_changed rollback | first_match |  | first_match | first_match |  | rollback |  | first_match several_tables | first_match several_tables | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_regionkey int CHECK (n_regionkey <> -7), n_comment text);
CREATE TABLE orders (o_orderkey int PRIMARY KEY, o_clerk text, o_shippriority int CHECK (o_shippriority <> -7));
INSERT INTO nation VALUES (3, 2147483646, 'ab'), (2, 2, 'a'), (4, 0, 'B'), (7, 0, 'B'), (1, 2147483646, 'ab'), (6, 1, 'B');
INSERT INTO orders VALUES (3, 'b', 3), (5, 'ab', 3), (4, 'B', 2147483647);
-- view v1 DIFFERENTIAL
SELECT r1.n_nationkey, r1.n_regionkey FROM nation AS r1 UNION SELECT r2.n_nationkey, r2.n_regionkey FROM nation AS r2;
-- view v3 IMMEDIATE
SELECT n_nationkey, greatest(nation.n_regionkey, 3) AS n_regionkey FROM nation;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 7;
ROLLBACK;
UPDATE nation SET n_nationkey = 9 WHERE n_nationkey = 1;
-- step
UPDATE nation SET n_regionkey = 1 WHERE n_nationkey = 7;
DELETE FROM nation WHERE n_regionkey = 2147483646;
INSERT INTO nation VALUES (1, 1, 'ab'), (3, 1, 'ab'), (5, 1, 'b');
-- step
-- skip: v3
UPDATE nation SET n_regionkey = 0 WHERE n_regionkey = 1;
-- step
UPDATE nation SET n_regionkey = 2147483647 WHERE n_nationkey = 7;
-- step
INSERT INTO nation VALUES (10, 0, 'B');
-- step
UPDATE nation SET n_regionkey = 2147483647 WHERE n_nationkey = 10;
DELETE FROM nation WHERE n_nationkey BETWEEN 1 AND 4;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 6;
ROLLBACK;
-- step
DELETE FROM nation WHERE n_nationkey = 5;
DELETE FROM nation WHERE n_regionkey = 2147483647;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 6;
INSERT INTO nation VALUES (1, 0, 'B');
INSERT INTO nation VALUES (2, 0, 'b');
INSERT INTO orders VALUES (1, 'ab', 2);
-- step
UPDATE orders SET o_shippriority = 1 WHERE o_orderkey = 5;
ROLLBACK;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 6;
-- step
INSERT INTO nation VALUES (4, 3, 'B');
ROLLBACK;
