-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | last_match | first_match last_match several_tables | first_match several_tables | last_match |  | first_match | first_match last_match | first_match last_match | several_tables | last_match several_tables | first_match | first_match last_match | first_match last_match | last_match | last_match | last_match truncate | first_match several_tables | first_match last_match | first_match last_match | last_match | first_match key_changed several_tables truncate | last_match | first_match several_tables
-- setup
CREATE TABLE region (r_regionkey int, r_name text);
CREATE TABLE part (p_partkey int, p_type text, part_code1 text, PRIMARY KEY (p_type, part_code1));
INSERT INTO region VALUES (2, 'b'), (3, 'B'), (2, 'b');
INSERT INTO part VALUES (2, 'k1', 'ab'), (3, 'k2', 'k4'), (2, 'k6', 'b');
-- view v1 DIFFERENTIAL
SELECT r1.r_regionkey, r1.r_name FROM region AS r1 WHERE r1.r_regionkey IN (SELECT r2.p_partkey FROM part AS r2);
-- step
INSERT INTO part VALUES (2, 'b', 'k4');
WITH written AS (DELETE FROM part WHERE p_type = 'k6' AND part_code1 = 'b' RETURNING 1) INSERT INTO part VALUES (2, 'ab', 'k8');
INSERT INTO region VALUES (3, 'a');
-- step
DELETE FROM region WHERE r_name = 'b';
-- switch: v1 FULL
-- step
DELETE FROM region WHERE r_regionkey = 3;
INSERT INTO region VALUES (-1, 'B');
INSERT INTO part VALUES (-1, 'k2', 'b');
DELETE FROM region WHERE r_name = 'B';
-- step
UPDATE part SET p_partkey = -1 WHERE p_partkey = 2;
UPDATE part SET p_partkey = 1 WHERE p_type = 'k1' AND part_code1 = 'ab';
UPDATE part SET p_partkey = 0 WHERE p_type = 'k2' AND part_code1 = 'b';
DELETE FROM part WHERE p_type = 'k1' AND part_code1 = 'ab';
DELETE FROM part WHERE p_partkey = 0;
BEGIN;
INSERT INTO region VALUES (4, 'b');
INSERT INTO part VALUES (4, 'k3', 'k2');
SAVEPOINT p;
UPDATE region SET r_name = 'B' WHERE r_regionkey = 4;
-- refresh
ROLLBACK TO p;
INSERT INTO part VALUES (3, 'k6', 'k3');
COMMIT;
-- step
UPDATE part SET p_partkey = 1 WHERE p_type = 'k3' AND part_code1 = 'k2';
-- step
DELETE FROM part WHERE p_type = 'ab' AND part_code1 = 'k8';
-- step
INSERT INTO region VALUES (1, 'b'), (4, 'b'), (3, 'b'), (5, 'b');
-- step
DELETE FROM region WHERE r_name = 'b';
-- step
INSERT INTO region VALUES (4, 'b'), (1, 'b'), (4, 'b'), (3, 'b'), (5, 'b');
-- step
INSERT INTO region VALUES (3, 'ab');
UPDATE part SET p_partkey = 3 WHERE p_partkey = -1;
INSERT INTO region VALUES (3, 'ab');
-- step
DELETE FROM part WHERE p_type = 'b' AND part_code1 = 'k4';
DELETE FROM region WHERE r_regionkey = 3;
INSERT INTO part VALUES (3, 'k2', 'k5');
-- step
INSERT INTO part VALUES (4, 'B', 'k5'), (4, 'b', 'k2');
UPDATE part SET p_partkey = 1 WHERE p_type = 'k2' AND part_code1 = 'k4';
INSERT INTO part VALUES (5, 'b', 'b');
-- step
DELETE FROM part WHERE p_partkey = 1;
-- step
INSERT INTO part VALUES (1, 'k2', 'k4'), (1, 'k3', 'k2');
-- step
INSERT INTO region VALUES (1, 'b');
DELETE FROM region WHERE r_regionkey = 4;
-- step
DELETE FROM region WHERE r_regionkey = 1;
INSERT INTO region VALUES (2, 'b');
-- step
TRUNCATE region;
-- step
INSERT INTO region VALUES (3, 'b');
INSERT INTO part VALUES (3, 'k11', 'k8');
-- step
DELETE FROM region WHERE r_name = 'b';
-- step
INSERT INTO region VALUES (3, 'b');
-- step
DELETE FROM region WHERE r_name = 'b';
-- step
UPDATE part SET p_partkey = p_partkey + 2 WHERE p_partkey = 4;
TRUNCATE region;
DELETE FROM part WHERE p_partkey = 3;
UPDATE part SET part_code1 = 'k1' WHERE p_type = 'b' AND part_code1 = 'k2';
INSERT INTO part VALUES (1, 'b', 'k3'), (1, 'k9', 'k4');
UPDATE part SET p_partkey = p_partkey WHERE p_partkey = 1;
INSERT INTO part VALUES (1, 'a', 'k7');
INSERT INTO region VALUES (1, 'ab');
UPDATE part SET p_partkey = 2 WHERE p_partkey = 6;
-- step
UPDATE part SET p_partkey = 2 WHERE p_partkey = 1;
-- step
BEGIN;
INSERT INTO region VALUES (1, 'b');
INSERT INTO part VALUES (1, 'k11', 'k1');
COMMIT;
