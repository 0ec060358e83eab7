-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | first_match |  |  |  |  | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | first_match to_null | first_match to_null | last_match
-- setup
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_regionkey int, n_comment text);
CREATE TABLE customer (c_custkey int PRIMARY KEY, c_address text, c_nationkey int, c_phone text, c_acctbal numeric(15, 2), c_mktsegment text, c_comment text);
CREATE TABLE orders (o_orderkey int PRIMARY KEY, o_custkey int, o_orderstatus text, o_clerk text);
INSERT INTO nation VALUES (3, 1, 'B');
INSERT INTO customer VALUES (1, 'B', NULL, 'ab', 10.00, 'B', 'B'), (5, 'b', NULL, NULL, 10.00, 'b', NULL), (4, 'ab', NULL, 'a', 10.00, 'b', NULL), (7, 'B', 1, 'a', 1.00, 'a', 'ab'), (3, 'b', -1, 'a', NULL, 'ab', 'a'), (8, 'B', 3, 'b', 2.25, 'ab', 'ab'), (2, 'b', -1, 'b', 1.00, NULL, NULL), (6, 'ab', -1, 'ab', 10.00, 'B', 'b');
INSERT INTO orders VALUES (2, -1, 'b', 'ab');
-- view v1
SELECT c_address, avg(c_custkey) AS c1, count(c_nationkey) AS c2 FROM customer AS r1 GROUP BY c_address;
-- view v2
SELECT r1.c_custkey, r1.c_address, r2.c_nationkey FROM customer AS r1 JOIN customer AS r2 USING (c_acctbal);
-- view v3
SELECT c_custkey, c_address FROM (SELECT c_custkey, c_address FROM customer) AS r1;
-- view v4
SELECT r1.c_custkey, r1.c_address, r1.c_comment FROM customer AS r1 WHERE r1.c_custkey <> 3 AND EXISTS(SELECT 1 FROM nation AS r2 WHERE r2.n_comment < r1.c_comment);
-- view v5
SELECT r1.c_custkey, r1.c_address, o_orderstatus, r1.c_nationkey, o_custkey, r2.c_mktsegment, o_clerk FROM customer AS r1 JOIN (customer AS r2 RIGHT JOIN orders AS r3 ON r2.c_mktsegment = o_clerk) ON r1.c_nationkey = o_custkey;
-- step
-- skip: v2
BEGIN;
INSERT INTO customer VALUES (11, 'a', 2, 'a', NULL, 'ab', 'b');
-- step
SAVEPOINT p;
-- fails
INSERT INTO orders VALUES (1, NULL, 'ab', 'b'), (5, 2, 'ab', 'b'), (NULL, 2, 'b', NULL);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v2, v3, v5
DELETE FROM nation WHERE n_comment = 'B';
-- step
-- skip: v1, v2, v3, v5
INSERT INTO nation VALUES (3, 1, 'B');
-- step
-- skip: v2, v5
COPY customer FROM STDIN (FORMAT csv);
-- copy: 12,,3,"ab",,"B","ab"
-- step
-- skip: v5
INSERT INTO customer VALUES (7, 'a', 1, 'a', 1.00, 'a', 'ab'), (10, 'B', NULL, 'a', 10.00, NULL, 'ab') ON CONFLICT (c_custkey) DO UPDATE SET c_address = excluded.c_address;
-- step
INSERT INTO customer VALUES (13, 'ab', NULL, 'b', 10.00, 'ab', 'a'), (14, 'ab', NULL, 'a', 10.00, 'ab', 'a');
-- step
-- skip: v1, v2, v3, v4
UPDATE orders SET o_custkey = o_custkey + 1 WHERE o_orderkey = 2;
-- step
-- skip: v1, v3, v4, v5
UPDATE customer SET c_acctbal = NULL WHERE c_custkey = 13;
-- step
-- skip: v3, v4, v5
UPDATE customer SET c_acctbal = NULL WHERE c_address = 'b';
-- step
MERGE INTO customer USING (VALUES (CAST(6 AS int), CAST('ab' AS text), CAST(NULL AS int), CAST('ab' AS text), CAST(10.00 AS numeric(15, 2)), CAST('B' AS text), CAST('b' AS text)), (0, 'b', 0, 'ab', NULL, 'ab', 'B')) AS new_rows(c_custkey, c_address, c_nationkey, c_phone, c_acctbal, c_mktsegment, c_comment) ON customer.c_custkey = new_rows.c_custkey WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.c_custkey, new_rows.c_address, new_rows.c_nationkey, new_rows.c_phone, new_rows.c_acctbal, new_rows.c_mktsegment, new_rows.c_comment);
-- step
-- skip: v1, v2, v3, v4
UPDATE customer SET c_nationkey = 0 WHERE c_custkey = 3;
