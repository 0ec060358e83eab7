-- engine: pg_ivm
-- origin: grown
-- transitions: last_match |  | first_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match several_tables | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match several_tables truncate | first_match | last_match to_null | last_match to_null | last_match |  | first_match | extreme_removed last_match | first_match | extreme_removed first_match last_match | extreme_removed first_match last_match | extreme_removed first_match last_match | extreme_removed first_match last_match
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text);
CREATE TABLE part (p_partkey int PRIMARY KEY, p_brand text, p_type text, p_size int, p_comment text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
CREATE TABLE lineitem (l_orderkey int, l_partkey int, l_linenumber int, l_receiptdate date, l_shipmode text, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO region VALUES (-1, NULL, 'B'), (3, 'a', 'ab'), (2, 'a', 'ab');
INSERT INTO nation VALUES (2, 'B'), (-1, NULL), (3, 'b');
INSERT INTO part VALUES (2, 'B', 'B', -1, NULL), (5, 'a', NULL, NULL, 'B'), (1, 'B', 'B', 1, 'b'), (4, 'B', 'ab', 1, 'a');
INSERT INTO partsupp VALUES (1, 1, 'a');
INSERT INTO lineitem VALUES (2, 4, 3, '1995-01-31', 'ab'), (1, -1, 4, '1995-03-01', 'a');
-- view v1
WITH w1 AS (SELECT p_partkey, p_type FROM part AS r1) SELECT p_partkey, p_type FROM w1 AS r2;
-- view v2
SELECT r1.p_partkey, r1.p_type, r2.r_comment, r1.p_size, r2.r_regionkey FROM part AS r1 LEFT JOIN region AS r2 ON r1.p_size = r2.r_regionkey;
-- view v3
SELECT r1.p_partkey, r1.p_type, r2.p_partkey AS c1 FROM part AS r1 RIGHT JOIN part AS r2 ON r1.p_partkey = r2.p_partkey;
-- view v4
WITH w1 AS (SELECT p_partkey, p_type FROM part) SELECT p_partkey, max(p_type) AS c1 FROM w1 GROUP BY p_partkey;
-- view v5
SELECT r1.p_partkey, r1.p_type, r1.p_partkey AS c1, r1.p_brand, r2.n_name FROM part AS r1 FULL JOIN nation AS r2 ON r1.p_brand = r2.n_name;
-- view v6
SELECT p_partkey, r_regionkey, l_orderkey, l_linenumber, p_type, l_shipmode, p_size, p_brand FROM part AS r1 JOIN region AS r4 ON p_type = r_comment AND p_comment = r_name JOIN lineitem AS r5 ON p_partkey = l_partkey AND (p_size < l_partkey) WHERE EXISTS(SELECT 1 FROM (SELECT ps_partkey, ps_suppkey, ps_comment FROM partsupp AS r2) AS r3 WHERE ps_suppkey = p_size AND ps_comment > p_brand);
-- step
-- skip: v6
DELETE FROM part WHERE p_partkey = 2;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM nation WHERE n_nationkey = 3;
-- step
-- skip: v6
MERGE INTO part USING (VALUES (CAST(1 AS int), CAST('B' AS text), CAST('B' AS text), CAST(0 AS int), CAST('b' AS text)), (2, 'a', NULL, 2, NULL)) AS new_rows(p_partkey, p_brand, p_type, p_size, p_comment) ON part.p_partkey = new_rows.p_partkey WHEN MATCHED THEN UPDATE SET p_size = new_rows.p_size WHEN NOT MATCHED THEN INSERT VALUES (new_rows.p_partkey, new_rows.p_brand, new_rows.p_type, new_rows.p_size, new_rows.p_comment);
-- step
-- skip: v6
INSERT INTO part VALUES (7, 'b', 'ab', 2, 'B');
-- step
-- skip: v1, v3, v4, v5
UPDATE region SET r_comment = 'B' WHERE r_regionkey = 2;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO nation VALUES (5, 'a');
-- step
-- skip: v6
COPY part FROM STDIN (FORMAT csv);
-- copy: 8,"B","B",1,"a"
-- copy: 9,"a","B",1,"ab"
-- step
-- skip: v6
DELETE FROM part WHERE p_partkey = 9;
-- step
-- skip: v6
DELETE FROM part WHERE p_partkey BETWEEN 1 AND 2;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE part SET p_size = 3 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v6
UPDATE part SET p_size = 1 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE part SET p_size = 2 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v5
UPDATE part SET p_size = 0 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE part SET p_size = 2 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE part SET p_size = 0 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v5, v6
UPDATE part SET p_size = 1 WHERE p_partkey = 8;
-- step
-- skip: v1, v3, v4, v5
UPDATE part SET p_size = 3 WHERE p_partkey = 8;
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
INSERT INTO nation VALUES (6, 'a');
-- step
-- skip: v6
INSERT INTO part VALUES (3, 'a', 'B', 0, 'a');
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO partsupp VALUES (2, 2, 'B'), (5, 1, NULL), (3, 2, 'b'), (0, 5, NULL);
INSERT INTO region VALUES (4, 'B', 'a');
-- step
-- skip: v6
INSERT INTO part VALUES (6, 'B', 'B', 4, 'B');
-- step
COMMIT;
UPDATE part SET p_size = -1, p_type = 'B' WHERE p_partkey = 4;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO region VALUES (4, 'B', 'a'), (8, 'B', NULL) ON CONFLICT (r_regionkey) DO UPDATE SET r_name = excluded.r_name;
-- step
-- skip: v6
INSERT INTO part VALUES (2, 'b', 'b', 0, 'B');
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
INSERT INTO nation VALUES (1, 'a');
-- step
-- skip: v6
INSERT INTO part VALUES (9, 'a', 'ab', NULL, 'ab');
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO partsupp VALUES (1, 3, 'a');
INSERT INTO lineitem VALUES (1, 8, 0, NULL, 'ab');
-- step
-- skip: v2, v3, v4, v5
INSERT INTO region VALUES (6, 'a', 'B');
-- step
ROLLBACK;
-- step
-- skip: v6
INSERT INTO lineitem VALUES (2, -1, 1, '1995-01-31', 'ab');
INSERT INTO part VALUES (-1, NULL, 'B', NULL, NULL);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO partsupp VALUES (3, 1, 'a'), (5, 4, 'a'), (1, 2, 'a'), (5, 3, 'a');
-- step
-- skip: v6
TRUNCATE part;
-- step
-- skip: v6
WITH written AS (INSERT INTO part VALUES (3, NULL, NULL, 5, 'a') RETURNING 1) INSERT INTO region VALUES (1, 'a', NULL);
-- step
-- skip: v6
INSERT INTO part VALUES (1, NULL, 'B', 1, 'a'), (5, NULL, 'a', 2, 'a'), (-1, 'a', NULL, 2, 'B');
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE part SET p_brand = NULL WHERE p_partkey = -1;
-- step
-- skip: v6
DELETE FROM part WHERE p_partkey = -1;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE part SET p_size = 0 WHERE p_size = 1;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM lineitem WHERE l_orderkey = 2 AND l_linenumber = 3;
-- step
-- skip: v6
INSERT INTO part VALUES (4, 'a', NULL, NULL, 'a');
-- step
-- skip: v6
DELETE FROM part WHERE p_comment = 'a';
-- step
-- skip: v6
INSERT INTO part VALUES (2, 'B', 'B', 1, NULL);
-- step
-- skip: v6
BEGIN;
INSERT INTO part VALUES (5, NULL, 'b', 2, 'a');
-- step
DELETE FROM part WHERE p_brand = 'B';
-- step
DELETE FROM part WHERE p_partkey = 5;
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
