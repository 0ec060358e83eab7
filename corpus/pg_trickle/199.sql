-- engine: pg_trickle
-- origin: grown
-- transitions: rollback |  | several_tables | several_tables |  |  |  |  | several_tables | several_tables | several_tables |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.ivm_use_enr = 'on';
SET pg_trickle.merge_strategy = 'merge';
SET pg_trickle.buffer_partitioning = 'auto';
CREATE TABLE region (r_regionkey int NOT NULL CHECK (r_regionkey <> -7), r_name text, r_comment text, region_extra point);
CREATE TABLE nation (n_nationkey int, n_name text, nation_extra uuid);
CREATE TABLE partsupp (ps_partkey int NOT NULL CHECK (ps_partkey <> -7), ps_suppkey int, ps_comment text, partsupp_extra bytea);
-- view v3 FULL
SELECT r_regionkey, r_name, EXISTS(SELECT 1 FROM nation AS r2) AS c1 FROM region AS r1;
-- step
BEGIN;
-- refresh
ROLLBACK;
-- step
INSERT INTO region VALUES (3, 'a', 'B', '(1,2)');
-- step
UPDATE region SET r_comment = 'b', r_name = 'B' WHERE r_regionkey = 3;
-- refresh
INSERT INTO partsupp VALUES (2, 2, 'b', '');
-- step
INSERT INTO nation VALUES (3, 'a', '00000000-0000-0000-0000-000000000001');
INSERT INTO region VALUES (2, 'B', 'a', '(1,2)');
UPDATE region SET r_name = r_name WHERE r_regionkey = 2;
INSERT INTO region VALUES (2, 'B', 'a', '(1,2)');
-- step
INSERT INTO region VALUES (1, 'ab', 'a', '(1,2)');
-- step
-- skip: v3
UPDATE partsupp SET ps_partkey = 3 WHERE ps_partkey = 2 AND ps_suppkey = 2;
DELETE FROM partsupp WHERE ps_partkey = 3 AND ps_suppkey = 2;
-- step
BEGIN;
DELETE FROM region WHERE r_regionkey = 1;
SAVEPOINT p;
DELETE FROM region WHERE r_comment = 'b';
DELETE FROM region WHERE r_regionkey = 2;
ROLLBACK TO p;
UPDATE region SET r_regionkey = 3 WHERE r_regionkey = 2;
COMMIT;
-- step
UPDATE region SET r_regionkey = r_regionkey + -1 WHERE r_regionkey = 3;
-- step
BEGIN;
DELETE FROM region WHERE r_name = 'B';
INSERT INTO region VALUES (1, 'b', 'ab', '(0,0)');
-- step
WITH written AS (UPDATE region SET r_regionkey = 5 WHERE r_regionkey = 1 RETURNING 1) INSERT INTO partsupp VALUES (3, 1, 'ab', 'ab');
ROLLBACK;
-- step
INSERT INTO nation VALUES (2, 'ab', '00000000-0000-0000-0000-000000000001');
INSERT INTO region VALUES (1, 'a', 'a', '(1,2)');
-- step
-- fails
INSERT INTO nation VALUES (4, 'B', '00000000-0000-0000-0000-000000000001'), (3, 'b', '00000000-0000-0000-0000-000000000002'), ('oops', 'B', '00000000-0000-0000-0000-000000000001');
UPDATE region SET r_regionkey = 3 WHERE r_regionkey = 2;
