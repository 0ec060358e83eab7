-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables | first_match key_changed several_tables | key_changed several_tables | first_match | first_match | last_match
-- setup
SET pg_trickle.template_cache_max_entries = '1';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE part (p_partkey int PRIMARY KEY, p_brand text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int, ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO part VALUES (4, 'ab'), (1, 'a');
INSERT INTO partsupp VALUES (4, -1, 2, 'a'), (4, 1, 1, 'a'), (2, 3, 0, 'b'), (1, 3, 1, 'a');
-- view v1 IMMEDIATE
WITH w1 AS (SELECT r2.ps_partkey, r2.ps_suppkey, r2.ps_availqty, r2.ps_comment FROM partsupp AS r2) SELECT r1.ps_partkey, r1.ps_suppkey, r1.ps_availqty, r1.ps_comment FROM w1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM part AS r3 WHERE r3.p_brand = r1.ps_comment);
-- step
COPY part FROM STDIN (FORMAT csv);
-- copy: 6,"a"
-- copy: 3,"b"
-- copy: 2,"b"
-- step
INSERT INTO part VALUES (7, 'a'), (-1, 'a');
UPDATE partsupp SET ps_availqty = 1 WHERE ps_partkey = 4;
BEGIN;
DELETE FROM part WHERE p_brand = 'ab';
DELETE FROM partsupp WHERE ps_partkey = 4 AND ps_suppkey = 1;
DELETE FROM part WHERE p_partkey = 2;
COMMIT;
BEGIN;
UPDATE partsupp SET ps_comment = 'b' WHERE ps_partkey = 4 AND ps_suppkey = -1;
SAVEPOINT p;
INSERT INTO partsupp VALUES (2, 3, 2, 'b'), (7, 3, 2, 'a') ON CONFLICT (ps_partkey, ps_suppkey) DO NOTHING;
-- refresh
RELEASE p;
WITH written AS (DELETE FROM partsupp WHERE ps_partkey = 2 AND ps_suppkey = 3 RETURNING 1) INSERT INTO partsupp VALUES (7, 2, 2, 'a');
COMMIT;
DELETE FROM partsupp WHERE ps_suppkey = 2;
INSERT INTO partsupp VALUES (7, 2, 2, 'a');
INSERT INTO partsupp VALUES (1, 2, 2, 'ab');
-- step
UPDATE part SET p_partkey = 5 WHERE p_partkey = 3;
UPDATE partsupp SET ps_comment = 'B' WHERE ps_partkey = 1 AND ps_suppkey = 3;
-- step
INSERT INTO partsupp VALUES (7, 5, 2, 'a');
UPDATE partsupp SET ps_comment = 'b' WHERE ps_partkey = 7 AND ps_suppkey = 2;
DELETE FROM part WHERE p_partkey = 6;
INSERT INTO part VALUES (6, 'B');
-- step
UPDATE part SET p_brand = 'ab' WHERE p_partkey = 1;
-- step
UPDATE partsupp SET ps_availqty = ps_availqty + 2 WHERE ps_partkey = 4 AND ps_suppkey = -1;
BEGIN;
DELETE FROM part WHERE p_partkey = 1;
