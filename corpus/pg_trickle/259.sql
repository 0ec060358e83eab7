-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | several_tables |  |
-- setup
CREATE TABLE part (p_partkey int PRIMARY KEY, p_name text, p_size int, p_retailprice numeric(15, 2));
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_address text, s_nationkey int, s_phone text);
INSERT INTO part VALUES (4, 'B', 2, 2.25), (3, 'a', 2, 10.00);
INSERT INTO supplier VALUES (4, 'ab', 2, 'b'), (5, 'ab', 2, 'ab'), (2, 'a', 0, 'b'), (6, 'B', 2, 'ab');
-- view v1 DIFFERENTIAL
SELECT part.p_partkey, supplier.s_suppkey, part.p_name, supplier.s_phone FROM part LEFT JOIN supplier ON part.p_size = supplier.s_nationkey;
-- view v2 IMMEDIATE
WITH w1 AS (SELECT p_partkey, p_name FROM part AS r1) SELECT p_partkey, p_name FROM w1 AS r2 WHERE p_name > 'b' ORDER BY p_name NULLS FIRST, 1 LIMIT 3 OFFSET 1;
-- step
-- skip: v2
UPDATE part SET p_name = 'ab' WHERE p_partkey = 3;
DELETE FROM supplier WHERE s_suppkey BETWEEN 2 AND 4;
-- step
-- skip: v2
INSERT INTO supplier VALUES (3, 'B', 2, 'B');
INSERT INTO part VALUES (1, 'b', 2, 2.25);
-- step
-- skip: v2
BEGIN;
UPDATE supplier SET s_nationkey = -1 WHERE s_suppkey = 5;
DELETE FROM supplier WHERE s_suppkey = 3;
-- step
DELETE FROM supplier WHERE s_suppkey = 5;
INSERT INTO part VALUES (2, 'ab', -1, 10.00);
ROLLBACK;
-- step
-- skip: v2
INSERT INTO part VALUES (2, 'b', 2, 0.50);
-- step
-- skip: v2
BEGIN;
MERGE INTO part USING (VALUES (CAST(4 AS int), CAST('B' AS text), CAST(2 AS int), CAST(2.25 AS numeric(15, 2))), (6, 'b', 3, 0.50)) AS new_rows(p_partkey, p_name, p_size, p_retailprice) ON part.p_partkey = new_rows.p_partkey WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.p_partkey, new_rows.p_name, new_rows.p_size, new_rows.p_retailprice);
COMMIT;
