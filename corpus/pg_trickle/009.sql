-- engine: pg_trickle
-- origin: tpch/q16
-- settings: default
-- transitions: last_match several_tables | first_match several_tables | first_match last_match several_tables | last_match rollback | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE part (p_partkey int PRIMARY KEY, p_brand text, p_type text, p_size int, p_retailprice numeric(15, 2));
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_acctbal numeric(15, 2), s_comment text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO part VALUES (4, 'b', 'a', 49, 2.25), (1, 'a', 'b', 49, -1.50), (2, 'Brand#45', 'ab', 2, -1.50), (6, 'B', 'MEDIUM POLISHED', 1, 0.50);
INSERT INTO supplier VALUES (1, 1.00, 'CustomerComplaints'), (4, 1.00, 'CustomerComplaints');
INSERT INTO partsupp VALUES (4, 1, 3), (4, 4, 0), (1, 1, 2);
-- view v1 AUTO
SELECT part.p_brand, part.p_type, part.p_size, count(DISTINCT partsupp.ps_suppkey) AS supplier_cnt, count(*) AS c1 FROM partsupp, part WHERE part.p_partkey = partsupp.ps_partkey AND part.p_brand <> 'Brand#45' AND part.p_type NOT LIKE 'MEDIUM POLISHED%' AND part.p_size IN (49, 14, 23, 45, 19, 3, 36, 9) AND partsupp.ps_suppkey NOT IN (SELECT supplier.s_suppkey FROM supplier WHERE supplier.s_comment LIKE '%Customer%Complaints%') GROUP BY part.p_brand, part.p_type, part.p_size;
-- step
DELETE FROM partsupp WHERE ps_partkey = 4;
DELETE FROM supplier WHERE s_suppkey = 1;
INSERT INTO partsupp VALUES (5, 1, -1);
UPDATE part SET p_size = 49 WHERE p_partkey = 4;
UPDATE part SET p_size = 23 WHERE p_partkey = 4;
UPDATE part SET p_size = 1 WHERE p_partkey = 4;
-- step
INSERT INTO part VALUES (3, 'a', 'a', 49, 0.50);
INSERT INTO partsupp VALUES (3, 6, 2);
-- step
DELETE FROM part WHERE p_partkey = 1;
-- suspend: v1
MERGE INTO supplier USING (VALUES (CAST(4 AS int), CAST(1.00 AS numeric(15, 2)), CAST('b' AS text)), (1, 2.25, 'B')) AS new_rows(s_suppkey, s_acctbal, s_comment) ON supplier.s_suppkey = new_rows.s_suppkey WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.s_suppkey, new_rows.s_acctbal, new_rows.s_comment);
-- resume: v1
-- step
DELETE FROM part WHERE p_brand = 'B';
BEGIN;
UPDATE supplier SET s_comment = 'B' WHERE s_suppkey = 1;
UPDATE supplier SET s_comment = 'ab' WHERE s_suppkey = 1;
UPDATE supplier SET s_comment = 'B' WHERE s_suppkey = 1;
ROLLBACK;
DELETE FROM supplier WHERE s_suppkey = 1;
-- step
INSERT INTO part VALUES (4, 'b', 'b', 1, 2.25), (7, 'Brand#45', 'a', 23, 0.00) ON CONFLICT (p_partkey) DO NOTHING;
UPDATE partsupp SET ps_availqty = 1 WHERE ps_availqty = 2;
BEGIN;
INSERT INTO supplier VALUES (4, 1.00, 'ab'), (2, 1.00, 'CustomerComplaints');
SAVEPOINT p;
INSERT INTO part VALUES (6, 'B', 'b', 23, 0.00);
INSERT INTO partsupp VALUES (6, 2, 1);
-- refresh
ROLLBACK TO p;
INSERT INTO part VALUES (5, 'B', 'B', 14, 1.00);
COMMIT;
-- step
UPDATE supplier SET s_comment = 'CustomerComplaints' WHERE s_suppkey = 4;
UPDATE supplier SET s_comment = s_comment;
DELETE FROM supplier WHERE s_suppkey = 2;
INSERT INTO supplier VALUES (1, 2.25, 'CustomerComplaints');
UPDATE part SET p_type = 'b' WHERE p_partkey = 2;
DELETE FROM part WHERE p_partkey = 2;
