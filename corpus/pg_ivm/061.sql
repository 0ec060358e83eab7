-- engine: pg_ivm
-- origin: grown
-- transitions: | last_match | first_match | last_match | last_match | last_match | last_match | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  | first_match several_tables | first_match several_tables |  |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match | first_match last_match | first_match last_match | last_match | last_match |  | first_match key_changed | first_match key_changed |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match | first_match last_match | first_match last_match | first_match | first_match | key_changed | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match several_tables | last_match several_tables | last_match several_tables |  |  |
-- setup
CREATE TABLE region (r_regionkey int PRIMARY KEY, r_name text, r_comment text);
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text, n_regionkey int);
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_name text, s_address text, s_comment text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_supplycost numeric(15, 2), PRIMARY KEY (ps_partkey, ps_suppkey));
CREATE TABLE customer (c_custkey int PRIMARY KEY, c_nationkey int, c_phone text);
CREATE TABLE lineitem (l_orderkey int, l_linenumber int, l_linestatus text, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO region VALUES (2, 'b', 'a');
INSERT INTO nation VALUES (5, 'b', -1), (4, 'a ', 0), (6, 'a', 1);
INSERT INTO supplier VALUES (1, 'ab', 'é', 'b'), (5, 'b', 'a"b', 'a'), (4, 'a', 'b', 'o''k'), (6, '$1', 'ab', 'a'), (7, 'a ', 'é', 'o''k'), (3, 'b', 'a ', 'b'), (2, 'b', 'b', 'o''k');
INSERT INTO partsupp VALUES (1, 1, -1.50), (5, 3, 0.50), (2, 5, 1.00);
INSERT INTO customer VALUES (2, 5, 'B');
INSERT INTO lineitem VALUES (1, 4, ' '), (5, 1, 'b'), (5, -1, 'a');
-- view v1
SELECT s_suppkey, s_address, ps_supplycost FROM supplier JOIN partsupp ON s_suppkey = ps_suppkey;
-- view v2
SELECT DISTINCT r1.s_suppkey, r1.s_address, r1.s_comment FROM supplier AS r1 WHERE EXISTS(SELECT 1 FROM region AS r2 WHERE r2.r_comment = r1.s_comment);
-- view v3
SELECT count((s_suppkey IS NULL)) AS c1 FROM (SELECT s_suppkey, s_address FROM supplier) AS r2;
-- view v4
SELECT s_suppkey, c_custkey, n_nationkey, s_address, n_regionkey, c_nationkey FROM supplier AS r1 RIGHT JOIN customer AS r2 ON s_suppkey = c_nationkey JOIN nation AS r3 ON s_suppkey = n_nationkey;
-- view v5
SELECT r1.s_suppkey, r1.s_address, r2.l_linenumber FROM supplier AS r1 CROSS JOIN lineitem AS r2;
-- view v6
SELECT DISTINCT s_suppkey, s_address, n_regionkey, s_name, n_name FROM supplier AS r1 FULL JOIN nation AS r2 ON s_name = n_name;
-- step
-- skip: v2, v3, v4
UPDATE supplier SET s_address = 'o''k' WHERE s_address = 'é';
-- step
-- skip: v1, v4
DELETE FROM supplier WHERE s_suppkey = 6;
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (6, '$1', '{a}', 'a');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE supplier SET s_name = 'a"b' WHERE s_suppkey = 7;
-- step
-- skip: v2, v3, v4, v5
UPDATE supplier SET s_name = 'NULL' WHERE s_suppkey = 7;
-- step
-- skip: v1, v3, v4, v5
UPDATE supplier SET s_name = 'a' WHERE s_suppkey = 7;
-- step
-- skip: v2, v4
UPDATE supplier SET s_comment = ' ' WHERE s_suppkey = 4;
DELETE FROM supplier WHERE s_suppkey = 3;
-- step
-- skip: v1, v4
DELETE FROM supplier WHERE s_suppkey = 6;
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
MERGE INTO customer USING (VALUES (CAST(2 AS int), CAST(3 AS int), CAST('B' AS text)), (1, 1, 'b')) AS new_rows(c_custkey, c_nationkey, c_phone) ON customer.c_custkey = new_rows.c_custkey WHEN MATCHED THEN UPDATE SET c_nationkey = new_rows.c_nationkey WHEN NOT MATCHED THEN INSERT VALUES (new_rows.c_custkey, new_rows.c_nationkey, new_rows.c_phone);
-- step
-- skip: v2
DELETE FROM supplier WHERE s_suppkey = 1;
-- step
-- skip: v4
INSERT INTO supplier VALUES (1, 'a', 'null', 'a');
-- step
-- skip: v1, v2, v3, v4, v6
COMMIT;
INSERT INTO lineitem VALUES (1, 4, '$1'), (1, 2, '{a}') ON CONFLICT (l_orderkey, l_linenumber) DO UPDATE SET l_linestatus = excluded.l_linestatus;
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (8, '%', 'B', 'a');
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (10, 'a', 'o''k', 'o''k');
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO customer VALUES (6, 7, 'ab');
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO nation VALUES (7, 'a', 1);
-- step
-- skip: v1, v2, v3, v5
UPDATE nation SET n_regionkey = 2 WHERE n_regionkey = 1;
-- step
-- skip: v1, v2, v4
DELETE FROM supplier WHERE s_suppkey = 10;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM lineitem WHERE l_linenumber = -1;
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO lineitem VALUES (5, -1, 'a');
-- step
-- skip: v1, v2, v4
INSERT INTO supplier VALUES (10, '%', 'b', '%');
-- step
-- skip: v1, v4
UPDATE lineitem SET l_linestatus = '%' WHERE l_orderkey = 1 AND l_linenumber = 2;
WITH written1 AS (UPDATE supplier SET s_name = 'b' WHERE s_suppkey BETWEEN 7 AND 8 RETURNING 1) INSERT INTO supplier VALUES (6, 'a', 'null', 'a'), (11, 'b', '', 'a');
-- step
-- skip: v4
INSERT INTO partsupp VALUES (0, 3, -1.50);
INSERT INTO supplier VALUES (3, 'a', '', 'a');
-- step
-- skip: v1, v3
UPDATE supplier SET s_address = 'B' WHERE s_suppkey = 11;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM customer WHERE c_custkey = 2;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE supplier SET s_comment = '' WHERE s_suppkey = 7;
-- step
-- skip: v1, v2
DELETE FROM supplier WHERE s_suppkey = 7;
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (12, 'b', 'a"b', 'a');
-- step
DELETE FROM supplier WHERE s_suppkey = 3;
-- step
-- skip: v4
INSERT INTO supplier VALUES (3, 'a', '', 'a');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE nation SET n_name = 'ab' WHERE n_nationkey = 4;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM nation WHERE n_nationkey = 4;
-- step
-- skip: v2, v4
INSERT INTO supplier VALUES (13, 'o''k', 'a ', 'b');
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (-1, 'b', 'ab', 'a'), (15, 'b', 'ab', '');
-- step
-- skip: v1, v3
-- refresh
UPDATE supplier SET s_suppkey = 7 WHERE s_suppkey = 11;
-- step
-- skip: v1, v4
DELETE FROM supplier WHERE s_suppkey = -1;
-- step
-- skip: v1, v2, v4
BEGIN;
DELETE FROM supplier WHERE s_comment = '%';
-- step
-- skip: v1, v2, v3, v4, v5
SAVEPOINT p;
DELETE FROM nation WHERE n_nationkey = 5;
-- step
-- skip: v1, v4
RELEASE p;
INSERT INTO region VALUES (1, 'b', 'a');
INSERT INTO supplier VALUES (-1, 'é', 'é', 'a');
-- step
-- skip: v2, v3, v4, v6
COMMIT;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE region SET r_comment = r_comment WHERE r_regionkey = 1;
-- step
-- skip: v4
DELETE FROM supplier WHERE s_suppkey = 6;
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (6, 'a', 'null', 'a');
-- step
-- skip: v1, v2, v3, v5
BEGIN;
INSERT INTO nation VALUES (1, ' ', -1), (5, 'a', 2);
-- step
-- skip: v2, v4, v5
COMMIT;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE lineitem SET l_linenumber = 3 WHERE l_orderkey = 5 AND l_linenumber = -1;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE lineitem SET l_linestatus = 'b' WHERE l_orderkey = 1 AND l_linenumber = 4;
-- step
-- skip: v1, v4
-- refresh
DELETE FROM supplier WHERE s_suppkey = 12;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO nation VALUES (8, 'b', 3);
-- step
-- skip: v1, v2, v4
ALTER TABLE partsupp ADD COLUMN spare int DEFAULT 1;
INSERT INTO supplier VALUES (11, 'ab', 'b', 'ab');
ALTER TABLE partsupp DROP COLUMN spare;
-- step
-- skip: v1, v4
INSERT INTO supplier VALUES (11, 'ab', '$1', 'ab'), (16, 'a', 'ab', 'B') ON CONFLICT (s_suppkey) DO UPDATE SET s_address = excluded.s_address;
-- step
-- skip: v4
DELETE FROM supplier WHERE s_suppkey = 8;
-- step
-- skip: v1, v2, v3, v5
UPDATE nation SET n_regionkey = 0 WHERE n_regionkey = 2;
-- step
-- skip: v1, v3, v4, v6
-- suspend: v2
UPDATE supplier SET s_comment = 'b' WHERE s_suppkey = -1;
-- step
-- skip: v1, v3, v4, v5, v6
-- resume: v2
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM lineitem WHERE l_linenumber = 4;
