-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match several_tables |  |  | several_tables | several_tables
-- setup
SET pg_trickle.buffer_partitioning = 'on';
CREATE TABLE part (p_partkey int PRIMARY KEY, p_brand text, p_type text, p_size int NOT NULL CHECK (p_size <> -7));
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int CHECK (ps_availqty <> -7), ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO part VALUES (2, NULL, 'ab', 2), (5, 'B', 'ab', 2);
INSERT INTO partsupp VALUES (2, 2, 3, 'a'), (1, 2, 3, 'B'), (2, 6, 2, 'ab');
-- view v1 IMMEDIATE
SELECT part.p_partkey, part.p_brand, CAST(part.p_partkey AS text) AS c1, part.p_size FROM part WHERE EXISTS(SELECT 1 FROM partsupp WHERE partsupp.ps_suppkey = part.p_size AND partsupp.ps_availqty > part.p_size);
-- step
INSERT INTO part VALUES (3, NULL, 'ab', 2);
-- step
INSERT INTO part VALUES (3, NULL, 'ab', 2), (1, 'ab', NULL, 6) ON CONFLICT (p_partkey) DO NOTHING;
UPDATE partsupp SET ps_availqty = 0 WHERE ps_partkey = 2 AND ps_suppkey = 2;
UPDATE part SET p_size = p_size + -1 WHERE p_partkey = 2;
-- step
COPY part FROM STDIN (FORMAT csv);
-- copy: 7,"ab","B",2
-- copy: 4,"b","a",1
-- step
UPDATE partsupp SET ps_availqty = 2 WHERE ps_partkey = 2 AND ps_suppkey = 2;
INSERT INTO partsupp VALUES (6, 6, 7, NULL);
-- step
DELETE FROM partsupp WHERE ps_availqty = 3;
-- step
INSERT INTO part VALUES (10, 'B', 'ab', 3), (0, 'B', 'b', 3);
DELETE FROM part WHERE p_size = 1;
UPDATE partsupp SET ps_availqty = 1 WHERE ps_partkey = 6 AND ps_suppkey = 6;
